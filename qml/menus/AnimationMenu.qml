import QtQuick
import Epicycle

AppMenu {
    id: menu

    required property AnimationActions actions

    title: qsTr("A&nimation")

    CommandItem { action: menu.actions.add }
    CommandItem { action: menu.actions.duplicate }
    CommandItem { action: menu.actions.rename }
    CommandItem { action: menu.actions.remove }
    MenuLine {}
    CommandItem { action: menu.actions.moveLeft }
    CommandItem { action: menu.actions.moveRight }
    CommandItem { action: menu.actions.previous }
    CommandItem { action: menu.actions.next }
    MenuLine {}
    CommandItem { action: menu.actions.loops }
    CommandItem { action: menu.actions.loopFromHere }
    MenuLine {}
    CommandItem { action: menu.actions.showOnlyHere }
    CommandItem { action: menu.actions.hideHere }
}
