import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands of the File menu.
Item {
    id: root

    required property ProjectFiles files

    readonly property Action startNew: Action {
        shortcut: "Ctrl+N"
        text: qsTr("New")
        onTriggered: root.files.startNew()
    }
    readonly property Action open: Action {
        shortcut: "Ctrl+O"
        text: qsTr("Open…")
        onTriggered: root.files.chooseAndOpen()
    }
    readonly property Action save: Action {
        shortcut: "Ctrl+S"
        text: qsTr("Save")
        onTriggered: root.afterTyping(() => root.files.save())
    }
    readonly property Action saveAs: Action {
        shortcut: "Ctrl+Shift+S"
        text: qsTr("Save As…")
        onTriggered: root.afterTyping(() => root.files.saveAs())
    }
    readonly property Action exportAs: Action {
        shortcut: "Ctrl+E"
        text: qsTr("Export…")
        onTriggered: root.afterTyping(() => root.exportRequested())
    }
    readonly property Action quit: Action {
        shortcut: "Ctrl+Q"
        text: qsTr("Quit")
        onTriggered: root.quitRequested()
    }

    signal exportRequested
    signal quitRequested

    // What is being typed in a field counts as part of the work.
    function afterTyping(next: var): void {
        forceActiveFocus();
        next();
    }
}
