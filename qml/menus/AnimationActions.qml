import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands of the Animation menu.
Item {
    id: root

    required property AnimationCommands commands
    required property bool hasSelection
    readonly property int count: commands.names.length

    readonly property Action add: Action {
        text: qsTr("New empty animation")
        onTriggered: {
            if (root.commands.add())
                root.renameRequested();
        }
    }
    readonly property Action duplicate: Action {
        text: qsTr("Duplicate this animation")
        onTriggered: {
            if (root.commands.duplicate())
                root.renameRequested();
        }
    }
    readonly property Action rename: Action {
        text: qsTr("Rename this animation…")
        onTriggered: root.renameRequested()
    }
    readonly property Action remove: Action {
        enabled: root.count > 1
        text: qsTr("Delete this animation")
        onTriggered: root.commands.remove()
    }
    readonly property Action moveLeft: Action {
        enabled: root.commands.current > 0
        text: qsTr("Move it left")
        onTriggered: root.commands.move(root.commands.current - 1)
    }
    readonly property Action moveRight: Action {
        enabled: root.commands.current < root.count - 1
        text: qsTr("Move it right")
        onTriggered: root.commands.move(root.commands.current + 1)
    }
    readonly property Action previous: Action {
        enabled: root.count > 1
        shortcut: "Ctrl+PgUp"
        text: qsTr("Previous animation")
        onTriggered: root.commands.open((root.commands.current + root.count - 1) % root.count)
    }
    readonly property Action next: Action {
        enabled: root.count > 1
        shortcut: "Ctrl+PgDown"
        text: qsTr("Next animation")
        onTriggered: root.commands.open((root.commands.current + 1) % root.count)
    }
    readonly property Action loops: Action {
        checkable: true
        checked: root.commands.loops
        text: qsTr("This animation loops")
        onTriggered: root.commands.setLoops(checked)
    }
    readonly property Action loopFromHere: Action {
        text: qsTr("Loop from the playhead")
        onTriggered: root.commands.loopFromPlayhead()
    }
    readonly property Action showOnlyHere: Action {
        enabled: root.count > 1 && root.hasSelection
        text: qsTr("Show the selection only here")
        onTriggered: root.commands.showSelectionOnlyHere()
    }
    readonly property Action hideHere: Action {
        enabled: root.count > 1 && root.hasSelection
        text: qsTr("Hide the selection here")
        onTriggered: root.commands.hideSelectionHere()
    }

    signal renameRequested
}
