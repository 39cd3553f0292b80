import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// Where a text is typed on the canvas. The text itself follows each key.
Popup {
    id: box

    required property Workspace workspace

    function edit(under: point): void {
        area.text = typing.begin();
        x = under.x - width / 2;
        y = under.y + Theme.margin;
        open();
        area.forceActiveFocus();
        area.selectAll();
    }

    function finishUnlessShifted(event: KeyEvent): void {
        if (event.modifiers & Qt.ShiftModifier)
            area.insert(area.cursorPosition, "\n");
        else
            close();
    }

    width: 280
    closePolicy: Popup.CloseOnPressOutside
    focus: true
    margins: Theme.gap
    padding: Theme.gap

    background: Sheet {}

    onAboutToHide: typing.finish()

    TextTyping {
        id: typing

        workspace: box.workspace
    }
    Column {
        width: parent.width
        spacing: 4

        TextEdit {
            id: area

            objectName: "textOnCanvas"
            width: parent.width
            color: Theme.text
            font.pixelSize: Theme.titleFontSize
            selectByMouse: true
            selectedTextColor: Theme.window
            selectionColor: Theme.accent
            textFormat: TextEdit.PlainText
            wrapMode: TextEdit.Wrap
            Accessible.name: qsTr("Text")

            Keys.onEnterPressed: event => box.finishUnlessShifted(event)
            Keys.onEscapePressed: {
                typing.cancel();
                box.close();
            }
            Keys.onReturnPressed: event => box.finishUnlessShifted(event)
            Keys.onShortcutOverride: event => event.accepted = !(event.modifiers & Qt.ControlModifier)
            onTextChanged: {
                if (box.opened)
                    typing.show(text);
            }
        }
        Caption {
            color: Theme.dimText
            font.pixelSize: Theme.smallFontSize
            text: qsTr("Enter ends it. Shift+Enter starts a line.")
        }
    }
}
