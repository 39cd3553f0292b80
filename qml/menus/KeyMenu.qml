import QtQuick
import Epicycle

// What a right click on keys offers.
KeyEaseMenu {
    id: menu

    required property AllActions actions

    editor: actions.editor

    MenuLine {}
    CommandItem { action: menu.actions.edit.cut }
    CommandItem { action: menu.actions.edit.copy }
    CommandItem { action: menu.actions.edit.paste }
    CommandItem { action: menu.actions.edit.duplicate }
    CommandItem { action: menu.actions.edit.remove }
    MenuLine {}
    CommandItem { action: menu.actions.edit.rename }
    CommandItem { action: menu.actions.edit.reverse }
    CommandItem { action: menu.actions.edit.stretch }
    CommandItem { action: menu.actions.edit.stagger }
}
