import QtQuick
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    required property TimeCommands commands

    function apply(): void {
        if (!step.isValid)
            return;
        close();
        commands.stagger(step.number);
    }

    title: qsTr("Stagger")
    buttons: [
        FlatButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        FlatButton {
            enabled: step.isValid
            primary: true
            text: qsTr("Stagger")
            onClicked: dialog.apply()
        }
    ]
    onOpened: step.forceActiveFocus()

    Note {
        Layout.bottomMargin: Theme.gap
        Layout.fillWidth: true
        text: qsTr("Each selected node or clip plays this much later than the one selected before it. A negative step begins with the last. With just a ring selected, its copies take turns.")
    }

    LabelledRow {
        label: qsTr("Step")

        NumberInput {
            id: step

            unit: qsTr("s")
            value: "0.1"
            Accessible.name: qsTr("Step")
            onAccepted: dialog.apply()
        }
    }
}
