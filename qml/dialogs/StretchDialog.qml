import QtQuick
import QtQuick.Layouts
import Epicycle

// Stretches time by a factor or to a length. Typing either works out the other.
AppDialog {
    id: dialog

    required property Editor editor
    property bool isWhole: true
    property real oldLength: 0
    property real factor: 1

    function rounded(number: real): string {
        return isFinite(number) ? String(Math.round(number * 1000) / 1000) : "";
    }

    function choose(whole: bool): void {
        isWhole = whole;
        oldLength = editor.timeCommands.lengthToStretch(whole);
        warning.text = editor.timeCommands.stretchWarning(whole);
        newLength.value = rounded(oldLength * factor);
    }

    function apply(): void {
        if (!(factor > 0))
            return;
        close();
        editor.timeCommands.stretch(isWhole, factor);
    }

    title: qsTr("Stretch time")
    buttons: [
        FlatButton {
            text: qsTr("Cancel")
            onClicked: dialog.close()
        },
        FlatButton {
            enabled: dialog.factor > 0
            primary: true
            text: qsTr("Stretch")
            onClicked: dialog.apply()
        }
    ]
    onAboutToShow: {
        factor = 1;
        percent.value = "100";
        choose(!editor.commands.hasClips);
    }
    onOpened: percent.forceActiveFocus()

    LabelledRow {
        label: qsTr("What")

        FlatButton {
            Layout.fillWidth: true
            highlighted: dialog.isWhole
            text: qsTr("The whole animation")
            onClicked: dialog.choose(true)
        }

        FlatButton {
            Layout.fillWidth: true
            enabled: dialog.editor.commands.hasSelection
            highlighted: !dialog.isWhole
            text: qsTr("The selection")
            onClicked: dialog.choose(false)
        }
    }

    LabelledRow {
        label: qsTr("By a factor")

        NumberInput {
            id: percent

            unit: "%"
            Accessible.name: qsTr("Factor")
            onAccepted: dialog.apply()
            onTextEdited: {
                dialog.factor = InputHelper.evaluate(text) / 100;
                newLength.value = dialog.rounded(dialog.oldLength * dialog.factor);
            }
        }
    }

    LabelledRow {
        label: qsTr("To a length")

        NumberInput {
            id: newLength

            enabled: dialog.oldLength > 0
            unit: qsTr("s")
            Accessible.name: qsTr("New length")
            onAccepted: dialog.apply()
            onTextEdited: {
                dialog.factor = InputHelper.evaluate(text) / dialog.oldLength;
                percent.value = dialog.rounded(100 * dialog.factor);
            }
        }
    }

    Note {
        id: warning

        Layout.fillWidth: true
        color: Theme.warning
    }
}
