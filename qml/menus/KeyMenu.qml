import QtQuick
import Epicycle

// What a right click on keys offers.
AppMenu {
    id: menu

    required property AllActions actions

    CommandItem {
        text: qsTr("Smooth")

        onTriggered: menu.actions.editor.timeCommands.easeKeys("smooth")
    }

    CommandItem {
        text: qsTr("Linear")

        onTriggered: menu.actions.editor.timeCommands.easeKeys("linear")
    }

    CommandItem {
        text: qsTr("Hold")

        onTriggered: menu.actions.editor.timeCommands.easeKeys("hold")
    }

    MenuLine {}
    CommandItem { action: menu.actions.edit.cut }
    CommandItem { action: menu.actions.edit.copy }
    CommandItem { action: menu.actions.edit.paste }
    CommandItem { action: menu.actions.edit.duplicate }
    CommandItem { action: menu.actions.edit.remove }
    MenuLine {}
    CommandItem { action: menu.actions.edit.rename }
    CommandItem { action: menu.actions.edit.stretch }
    CommandItem { action: menu.actions.edit.stagger }
}
