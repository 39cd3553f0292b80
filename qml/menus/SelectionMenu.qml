import QtQuick
import Epicycle

// What a right click offers, on the canvas, in the outline and on the timeline.
AppMenu {
    id: menu

    required property AllActions actions

    CommandItem { action: menu.actions.edit.cut }
    CommandItem { action: menu.actions.edit.copy }
    CommandItem { action: menu.actions.edit.paste }
    CommandItem { action: menu.actions.edit.duplicate }
    CommandItem { action: menu.actions.edit.remove }
    MenuLine {}
    CommandItem { action: menu.actions.edit.rename }
    CommandItem { action: menu.actions.edit.group }
    CommandItem { action: menu.actions.edit.ungroup }
    CommandItem { action: menu.actions.edit.expandRing }
    CommandItem { action: menu.actions.edit.rotateAroundPoint }
    CommandItem { action: menu.actions.edit.stretch }
    CommandItem { action: menu.actions.edit.stagger }
    MenuLine {}
    ActionTypeMenu {
        actions: menu.actions.add
    }
    CopiesMenu { patterns: menu.actions.editor.patterns }
    PresetMenu {
        commands: menu.actions.editor.timeCommands
    }
    CommandItem { action: menu.actions.edit.reverse }
    CommandItem { action: menu.actions.edit.convertToOrbit }
    CopyAsCodeMenu {
        commands: menu.actions.edit.commands
    }
}
