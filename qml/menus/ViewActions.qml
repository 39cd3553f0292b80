import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands of the View menu.
Item {
    id: root

    required property Preferences preferences
    required property StageCanvas canvas
    required property TimeScale timeScale

    readonly property Action paths: Action {
        checkable: true
        checked: root.preferences.showsPaths
        shortcut: "Shift+P"
        text: qsTr("Paths")
        onTriggered: root.preferences.showsPaths = checked
    }
    readonly property Action onionSkin: Action {
        checkable: true
        checked: root.preferences.showsOnionSkin
        shortcut: "Shift+O"
        text: qsTr("Onion skin")
        onTriggered: root.preferences.showsOnionSkin = checked
    }
    readonly property Action grid: Action {
        checkable: true
        checked: root.preferences.showsGrid
        shortcut: "Shift+G"
        text: qsTr("Grid")
        onTriggered: root.preferences.showsGrid = checked
    }
    readonly property Action snap: Action {
        checkable: true
        checked: root.preferences.snaps
        shortcut: "Shift+S"
        text: qsTr("Snap")
        onTriggered: root.preferences.snaps = checked
    }
    readonly property Action outline: Action {
        checkable: true
        checked: root.preferences.showsOutline
        shortcut: "F6"
        text: qsTr("Outline")
        onTriggered: root.preferences.showsOutline = checked
    }
    readonly property Action timeline: Action {
        checkable: true
        checked: root.preferences.showsTimeline
        shortcut: "F7"
        text: qsTr("Timeline")
        onTriggered: root.preferences.showsTimeline = checked
    }
    readonly property Action inspector: Action {
        checkable: true
        checked: root.preferences.showsInspector
        shortcut: "F8"
        text: qsTr("Inspector")
        onTriggered: root.preferences.showsInspector = checked
    }
    readonly property Action hints: Action {
        checkable: true
        checked: root.preferences.showsHints
        text: qsTr("Hints for a first orbit")
        onTriggered: root.preferences.showsHints = checked
    }
    readonly property Action zoomIn: Action {
        shortcut: "Ctrl+="
        text: qsTr("Zoom in")
        onTriggered: root.canvas.setZoom(root.canvas.zoom * 1.25)
    }
    readonly property Action zoomOut: Action {
        shortcut: "Ctrl+-"
        text: qsTr("Zoom out")
        onTriggered: root.canvas.setZoom(root.canvas.zoom / 1.25)
    }
    readonly property Action actualSize: Action {
        shortcut: "Ctrl+1"
        text: qsTr("Zoom to 100%")
        onTriggered: root.canvas.setZoom(1)
    }
    readonly property Action fitStage: Action {
        shortcut: "Ctrl+0"
        text: qsTr("Fit the stage")
        onTriggered: root.canvas.fitStage()
    }
    readonly property Action fitSelection: Action {
        shortcut: "F"
        text: qsTr("Fit the selection")
        onTriggered: root.canvas.fitSelection()
    }
    readonly property Action fitTimeline: Action {
        shortcut: "Shift+F"
        text: qsTr("Fit the timeline")
        onTriggered: root.timeScale.fit()
    }

    Shortcut {
        sequence: "Ctrl++"
        onActivated: root.zoomIn.trigger()
    }
}
