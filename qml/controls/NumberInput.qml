import QtQuick
import QtQuick.Layouts
import Epicycle

// A number or a sum in a dialog, which reads it as it is typed.
InputField {
    readonly property real number: InputHelper.evaluate(text)
    readonly property bool isValid: !isNaN(number)

    Layout.fillWidth: true
    color: isValid ? Theme.text : Theme.danger
    onEntered: text => value = text
}
