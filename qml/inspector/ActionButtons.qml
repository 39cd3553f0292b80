import QtQuick
import Epicycle

// Beside an action's title: By and To, reverse, and delete.
Row {
    id: row

    required property Section section
    required property EditCommands commands

    function switchTo(wanted: string): void {
        section.focusActions();
        if (section.form !== wanted)
            commands.switchForms();
    }

    spacing: 2

    FlatButton {
        leftPadding: 7
        highlighted: row.section.form === "by"
        text: qsTr("By")
        tip: qsTr("Change by an amount")
        visible: row.section.form !== ""
        onClicked: row.switchTo("by")
    }

    FlatButton {
        leftPadding: 7
        highlighted: row.section.form === "to"
        text: qsTr("To")
        tip: qsTr("End at a value")
        visible: row.section.form !== ""
        onClicked: row.switchTo("to")
    }

    IconButton {
        iconName: "reverse"
        iconSize: 16
        text: qsTr("Reverse action")
        textColor: Theme.dimText
        onClicked: {
            row.section.focusActions();
            row.commands.reverse();
        }
    }

    IconButton {
        iconName: "delete"
        iconSize: 16
        text: qsTr("Delete action")
        textColor: Theme.dimText
        onClicked: {
            row.section.focusActions();
            row.commands.removeActions();
        }
    }
}
