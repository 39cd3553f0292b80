import QtQuick
import QtQuick.Controls.Basic
import Epicycle

Flyout {
    id: flyout

    required property EditCommands commands

    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    onOpened: {
        nameField.value = commands.clipName();
        nameField.forceActiveFocus();
    }

    InputField {
        id: nameField

        implicitWidth: 200
        placeholderText: qsTr("Name the clip")
        Accessible.name: qsTr("New clip name")
        onEntered: text => flyout.commands.renameClips(text)
        onFinished: flyout.close()
    }
}
