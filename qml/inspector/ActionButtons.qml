import QtQuick
import Epicycle

// Beside an action's title: By and To, reverse, and delete.
Row {
    id: row

    required property EditActions actions
    required property string form

    function switchTo(wanted: string): void {
        if (form !== wanted)
            actions.commands.switchForms();
    }

    spacing: 2

    FlatButton {
        leftPadding: 7
        highlighted: row.form === "by"
        text: qsTr("By")
        tip: qsTr("Change by an amount")
        visible: row.form !== ""
        onClicked: row.switchTo("by")
    }
    FlatButton {
        leftPadding: 7
        highlighted: row.form === "to"
        text: qsTr("To")
        tip: qsTr("End at a value")
        visible: row.form !== ""
        onClicked: row.switchTo("to")
    }
    IconButton {
        action: row.actions.reverse
        iconName: "reverse"
        iconSize: 16
        textColor: Theme.dimText
    }
    IconButton {
        action: row.actions.removeAction
        iconName: "delete"
        iconSize: 16
        textColor: Theme.dimText
    }
}
