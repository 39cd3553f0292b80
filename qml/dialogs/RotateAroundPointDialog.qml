pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    required property EditCommands commands
    property int mode: 0
    readonly property bool isValid: pivotX.isValid && pivotY.isValid && angle.isValid

    function apply(): void {
        if (!isValid)
            return;
        close();
        commands.rotateAroundPoint(pivotX.number, pivotY.number, angle.number, mode);
    }

    title: qsTr("Rotate around point")

    buttons: [
        FlatButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        FlatButton {
            enabled: dialog.isValid
            primary: true
            text: qsTr("Rotate")
            onClicked: dialog.apply()
        }
    ]

    onOpened: angle.forceActiveFocus()

    Caption {
        Layout.bottomMargin: Theme.gap
        color: Theme.dimText
        text: qsTr("Turns the selection once, now. It adds no action.")
    }
    LabelledRow {
        label: qsTr("Point")

        NumberInput {
            id: pivotX

            unit: qsTr("x")
            value: "0"
            Accessible.name: qsTr("Point x")
            onAccepted: dialog.apply()
        }
        NumberInput {
            id: pivotY

            unit: qsTr("y")
            value: "0"
            Accessible.name: qsTr("Point y")
            onAccepted: dialog.apply()
        }
    }
    LabelledRow {
        label: qsTr("Angle")

        NumberInput {
            id: angle

            unit: qsTr("° clockwise")
            value: "90"
            Accessible.name: qsTr("Angle to turn")
            onAccepted: dialog.apply()
        }
    }
    LabelledRow {
        label: qsTr("Own rotation")

        Repeater {
            model: [qsTr("Add to it"), qsTr("Set it"), qsTr("Keep it")]

            FlatButton {
                required property string modelData
                required property int index

                Layout.fillWidth: true
                highlighted: dialog.mode === index
                text: modelData
                onClicked: dialog.mode = index
            }
        }
    }
}
