import QtQuick
import Epicycle

EntryMenu {
    id: menu

    required property AddActions actions

    entries: actions.commands.actionTypes
    title: qsTr("Add action")

    onChosen: type => actions.commands.addAction(type)

    MenuLine {}
    CommandItem { action: menu.actions.swing }
    CommandItem { action: menu.actions.releaseOneByOne }
}
