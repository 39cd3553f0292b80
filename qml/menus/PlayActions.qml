import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands of the Play menu.
Item {
    id: root

    required property Editor editor

    readonly property Action play: Action {
        shortcut: "Space"
        text: root.editor.playback.playing ? qsTr("Pause") : qsTr("Play")
        onTriggered: root.editor.playback.togglePlaying()
    }
    readonly property Action toStart: Action {
        shortcut: "Home"
        text: qsTr("Go to the start")
        onTriggered: root.editor.playback.seek(0)
    }
    readonly property Action toEnd: Action {
        shortcut: "End"
        text: qsTr("Go to the end")
        onTriggered: root.editor.playback.seek(root.editor.playback.duration)
    }
    readonly property Action previous: Action {
        shortcut: ","
        text: qsTr("Previous frame")
        onTriggered: root.editor.playback.step(-1)
    }
    readonly property Action next: Action {
        shortcut: "."
        text: qsTr("Next frame")
        onTriggered: root.editor.playback.step(1)
    }
    readonly property Action backTen: Action {
        shortcut: "Shift+,"
        text: qsTr("Back ten frames")
        onTriggered: root.editor.playback.step(-10)
    }
    readonly property Action forwardTen: Action {
        shortcut: "Shift+."
        text: qsTr("Forward ten frames")
        onTriggered: root.editor.playback.step(10)
    }
    readonly property Action previousKey: Action {
        shortcut: "Ctrl+,"
        text: qsTr("Previous key")
        onTriggered: root.editor.timeCommands.goToKey(false)
    }
    readonly property Action nextKey: Action {
        shortcut: "Ctrl+."
        text: qsTr("Next key")
        onTriggered: root.editor.timeCommands.goToKey(true)
    }
    readonly property Action loop: Action {
        checkable: true
        checked: root.editor.playback.repeats
        shortcut: "L"
        text: qsTr("Loop")
        onTriggered: root.editor.playback.repeats = checked
    }
    readonly property Action backwards: Action {
        checkable: true
        checked: root.editor.playback.backwards
        shortcut: "J"
        text: qsTr("Backwards")
        onTriggered: root.editor.playback.backwards = checked
    }
    readonly property Action rangeStart: Action {
        shortcut: "I"
        text: qsTr("Start the loop range here")
        onTriggered: root.editor.playback.setRangeStart(root.editor.playback.time)
    }
    readonly property Action rangeEnd: Action {
        shortcut: "O"
        text: qsTr("End the loop range here")
        onTriggered: root.editor.playback.setRangeEnd(root.editor.playback.time)
    }
    readonly property Action clearRange: Action {
        enabled: root.editor.playback.hasRange
        shortcut: "Shift+I"
        text: qsTr("Clear the loop range")
        onTriggered: root.editor.playback.clearRange()
    }
    readonly property Action marker: Action {
        shortcut: "M"
        text: qsTr("Add a marker")
        onTriggered: root.editor.commands.addMarker()
    }
    readonly property Action autoKey: Action {
        checkable: true
        checked: root.editor.workspace.autoKey
        shortcut: "Shift+K"
        text: qsTr("Auto-key")
        onTriggered: root.editor.workspace.autoKey = checked
    }
    readonly property Action closeLoop: Action {
        enabled: root.editor.diagnostics.seams.length > 0
        text: qsTr("Close the loop…")
        onTriggered: root.closeLoopRequested()
    }

    signal closeLoopRequested
}
