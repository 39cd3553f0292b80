import QtQuick
import Epicycle

DropDown {
    required property Field field

    entries: () => field.choices()
    text: field.mixed ? qsTr("mixed") : field.text
    Accessible.name: field.label

    onChosen: key => field.choose(key)
}
