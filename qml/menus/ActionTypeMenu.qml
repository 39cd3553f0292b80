import QtQuick
import Epicycle

EntryMenu {
    id: menu

    required property AddActions actions

    demoPrefix: "action:"
    entries: actions.commands.actionTypes
    title: qsTr("Add action")

    onChosen: type => actions.commands.addAction(type)

    MenuLine {}
    CommandItem { action: menu.actions.swing; demo: "swing" }
    CommandItem { action: menu.actions.releaseOneByOne; demo: "releaseOneByOne" }
}
