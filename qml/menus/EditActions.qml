pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands that change the document or the selection.
Item {
    id: root

    required property EditCommands commands

    readonly property Action undo: Action {
        enabled: root.commands.undoName !== ""
        shortcut: "Ctrl+Z"
        text: root.commands.undoName === "" ? qsTr("Undo") : qsTr("Undo %1").arg(root.commands.undoName)
        onTriggered: root.commands.undo()
    }
    readonly property Action redo: Action {
        enabled: root.commands.redoName !== ""
        shortcut: "Ctrl+Shift+Z"
        text: root.commands.redoName === "" ? qsTr("Redo") : qsTr("Redo %1").arg(root.commands.redoName)
        onTriggered: root.commands.redo()
    }
    readonly property Action cut: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+X"
        text: qsTr("Cut")
        onTriggered: root.commands.cut()
    }
    readonly property Action copy: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+C"
        text: qsTr("Copy")
        onTriggered: root.commands.copy()
    }
    readonly property Action paste: Action {
        shortcut: "Ctrl+V"
        text: qsTr("Paste")
        onTriggered: root.commands.paste()
    }
    readonly property Action duplicate: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+D"
        text: qsTr("Duplicate")
        onTriggered: root.commands.duplicate()
    }
    readonly property Action remove: Action {
        enabled: root.commands.hasSelection
        shortcut: "Del"
        text: root.commands.hasOnlyKeys ? qsTr("Delete keys") : qsTr("Delete")
        onTriggered: root.commands.remove()
    }
    readonly property Action selectAll: Action {
        shortcut: "Ctrl+A"
        text: qsTr("Select all")
        onTriggered: root.commands.selectAll()
    }
    readonly property Action selectNone: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+Shift+A"
        text: qsTr("Select none")
        onTriggered: root.commands.selectNone()
    }
    readonly property Action rename: Action {
        enabled: root.commands.hasSelection
        shortcut: "F2"
        text: qsTr("Rename")
        onTriggered: root.renameRequested()
    }
    readonly property Action group: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+G"
        text: qsTr("Group")
        onTriggered: root.commands.group()
    }
    readonly property Action ungroup: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+Shift+G"
        text: qsTr("Ungroup")
        onTriggered: root.commands.ungroup()
    }
    readonly property Action expandRing: Action {
        enabled: root.commands.canExpandRing
        text: qsTr("Expand ring into nodes")
        onTriggered: root.commands.expandRings()
    }
    readonly property Action rotateAroundPoint: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+R"
        text: qsTr("Rotate around point…")
        onTriggered: root.rotateAroundPointRequested()
    }
    readonly property Action stretch: Action {
        shortcut: "Ctrl+T"
        text: qsTr("Stretch time…")
        onTriggered: root.stretchRequested()
    }
    readonly property Action stagger: Action {
        enabled: root.commands.hasSelection
        shortcut: "Ctrl+Shift+T"
        text: qsTr("Stagger…")
        onTriggered: root.staggerRequested()
    }
    readonly property Action reverse: Action {
        enabled: root.commands.hasAction || root.commands.hasOnlyKeys
        shortcut: "Shift+R"
        text: qsTr("Reverse")
        onTriggered: root.commands.reverse()
    }
    readonly property Action convertToOrbit: Action {
        enabled: root.commands.canConvertToOrbit
        text: qsTr("Convert to orbit")
        onTriggered: root.commands.convertToOrbits()
    }
    readonly property Action removeAction: Action {
        enabled: root.commands.hasAction
        text: qsTr("Delete action")
        onTriggered: root.commands.removeActions()
    }

    signal renameRequested
    signal rotateAroundPointRequested
    signal stretchRequested
    signal staggerRequested

    Shortcut {
        sequence: "Ctrl+Y"
        onActivated: root.commands.redo()
    }
    Shortcut {
        sequence: "Backspace"
        onActivated: root.commands.remove()
    }
    Repeater {
        model: 8

        Item {
            id: nudge

            required property int index
            readonly property int way: index % 4
            readonly property int pixels: index < 4 ? 1 : 10

            Shortcut {
                sequence: (nudge.pixels > 1 ? "Shift+" : "") + ["Left", "Right", "Up", "Down"][nudge.way]
                onActivated: root.commands.nudge([-1, 1, 0, 0][nudge.way] * nudge.pixels, [0, 0, 1, -1][nudge.way] * nudge.pixels)
            }
        }
    }
}
