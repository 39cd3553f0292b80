import QtQuick
import Epicycle

AppMenu {
    id: menu

    required property Editor editor
    readonly property bool hasSelection: editor.commands.hasSelection

    title: qsTr("A&rrange")

    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Space evenly round a pivot")
        onTriggered: menu.editor.patterns.spaceEvenly()
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Turn as gears")
        onTriggered: menu.editor.patterns.turnAsGears()
    }
    MenuLine {}
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align left")
        onTriggered: menu.editor.patterns.align(true, -1)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align centres")
        onTriggered: menu.editor.patterns.align(true, 0)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align right")
        onTriggered: menu.editor.patterns.align(true, 1)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align top")
        onTriggered: menu.editor.patterns.align(false, 1)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align middles")
        onTriggered: menu.editor.patterns.align(false, 0)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Align bottom")
        onTriggered: menu.editor.patterns.align(false, -1)
    }
    MenuLine {}
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Distribute horizontally")
        onTriggered: menu.editor.patterns.distribute(true)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Distribute vertically")
        onTriggered: menu.editor.patterns.distribute(false)
    }
    MenuLine {}
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Bring to front")
        onTriggered: menu.editor.patterns.restack(true)
    }
    CommandItem {
        enabled: menu.hasSelection
        text: qsTr("Send to back")
        onTriggered: menu.editor.patterns.restack(false)
    }
}
