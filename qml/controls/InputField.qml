import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// A line of text that shows `value` until it is typed in. Enter or leaving it enters the text; Esc takes the typing back.
TextField {
    id: field

    property string value
    property string unit
    property bool isTyped: false

    signal entered(text: string)
    signal finished

    function showValue(): void {
        isTyped = false;
        text = value;
        cursorPosition = 0;
    }

    function enter(): void {
        if (isTyped) {
            isTyped = false;
            entered(text);
        }
        showValue();
    }

    function leave(): void {
        focus = false;
        finished();
    }

    implicitWidth: 60
    implicitHeight: Theme.controlHeight
    leftPadding: 8
    rightPadding: unit === "" ? 8 : unitLabel.width + 10
    topPadding: 0
    bottomPadding: 0
    color: enabled ? Theme.text : Theme.disabledText
    font.pixelSize: Theme.fontSize
    placeholderTextColor: Theme.disabledText
    selectByMouse: true
    selectedTextColor: Theme.window
    selectionColor: Theme.accent
    verticalAlignment: Text.AlignVCenter

    background: Rectangle {
        border.color: Theme.accent
        border.width: field.activeFocus ? 1 : 0
        color: Theme.field
        radius: Theme.radius
    }

    Component.onCompleted: showValue()
    Keys.onEscapePressed: {
        showValue();
        leave();
    }
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Escape || event.key === Qt.Key_Up || event.key === Qt.Key_Down
    onAccepted: {
        enter();
        leave();
    }
    onActiveFocusChanged: {
        if (activeFocus)
            selectSoon.start();
        else
            enter();
    }
    onTextEdited: isTyped = true
    onValueChanged: {
        if (text !== value)
            showValue();
    }

    // After the click that gave it focus, which would clear a selection made at once.
    Timer {
        id: selectSoon

        interval: 0
        onTriggered: {
            if (field.activeFocus && !field.isTyped)
                field.selectAll();
        }
    }
    Caption {
        id: unitLabel

        anchors.right: parent.right
        anchors.rightMargin: 7
        height: parent.height
        color: Theme.dimText
        font.pixelSize: Theme.smallFontSize
        text: field.unit
    }
}
