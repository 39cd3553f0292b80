import QtQuick
import Epicycle

InputField {
    required property Field field

    placeholderText: field.mixed ? qsTr("mixed") : ""
    value: field.text
    Accessible.name: field.label

    onEntered: text => field.enterText(text)
}
