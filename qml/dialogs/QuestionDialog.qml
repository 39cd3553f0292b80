import QtQuick
import QtQuick.Layouts
import Epicycle

// A question about the user's work. Enter gives the safe answer, and Esc puts it off.
AppDialog {
    id: dialog

    required property string safeText
    property string riskyText
    property string putOffText: qsTr("Cancel")
    property string details

    signal safeChosen
    signal riskyChosen
    signal putOff

    closePolicy: AppDialog.NoAutoClose

    buttons: [
        FlatButton {
            text: dialog.riskyText
            textColor: Theme.danger
            visible: text !== ""

            onClicked: {
                dialog.close();
                dialog.riskyChosen();
            }
        },
        FlatButton {
            id: putOffButton

            text: dialog.putOffText
            visible: text !== ""

            onClicked: {
                dialog.close();
                dialog.putOff();
            }
        },
        FlatButton {
            id: safeButton

            Layout.minimumWidth: 72
            primary: true
            text: dialog.safeText

            onClicked: {
                dialog.close();
                dialog.safeChosen();
            }
        }
    ]

    onOpened: safeButton.forceActiveFocus()

    Caption {
        objectName: "questionDetails"
        Layout.fillWidth: true
        color: Theme.dimText
        lineHeight: 1.25
        text: dialog.details
        wrapMode: Text.Wrap

        Shortcut {
            enabled: dialog.opened
            sequence: "Esc"
            onActivated: putOffButton.clicked()
        }
    }
}
