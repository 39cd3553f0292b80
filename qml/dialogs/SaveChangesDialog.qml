import QtQuick
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    required property ProjectFiles files

    title: qsTr("Save the changes to %1?").arg(files.name)

    buttons: [
        FlatButton {
            text: qsTr("Discard")
            textColor: Theme.danger

            onClicked: {
                dialog.close();
                dialog.files.answerDiscard();
            }
        },
        FlatButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        FlatButton {
            id: saveButton

            Layout.minimumWidth: 72
            primary: true
            text: qsTr("Save")

            onClicked: {
                dialog.close();
                dialog.files.answerSave();
            }
        }
    ]

    onOpened: saveButton.forceActiveFocus()

    Caption {
        color: Theme.dimText
        text: qsTr("If you discard them, they cannot be brought back.")
    }
}
