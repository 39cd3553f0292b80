import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// Every command, by menu.
Item {
    id: root

    required property Editor editor
    required property StageCanvas canvas

    readonly property FileActions file: FileActions {
        parent: root
        files: root.editor.files
    }
    readonly property EditActions edit: EditActions {
        parent: root
        commands: root.editor.commands
    }
    readonly property AddActions add: AddActions {
        parent: root
        commands: root.editor.commands
        patterns: root.editor.patterns
    }
    readonly property ViewActions view: ViewActions {
        parent: root
        canvas: root.canvas
        preferences: root.editor.preferences
        timeScale: root.editor.timeScale
    }
    readonly property PlayActions play: PlayActions {
        parent: root
        editor: root.editor
    }
    readonly property AnimationActions animation: AnimationActions {
        parent: root
        commands: root.editor.animations
        hasSelection: root.editor.commands.hasSelection
    }
    readonly property Action findCommand: Action {
        shortcut: "Ctrl+K"
        text: qsTr("Find a command…")
        onTriggered: root.findCommandRequested()
    }
    readonly property Action shortcuts: Action {
        shortcut: "F1"
        text: qsTr("Shortcuts")
        onTriggered: root.shortcutsRequested()
    }

    signal findCommandRequested
    signal shortcutsRequested

    Shortcut {
        enabled: root.editor.workspace.tool === "pen"
        sequences: ["Return", "Enter"]
        onActivated: root.editor.commands.useSelectTool()
    }
    Shortcut {
        sequence: "Esc"
        onActivated: root.editor.workspace.cancel()
    }
}
