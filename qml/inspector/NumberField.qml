import QtQuick
import QtQuick.Layouts
import Epicycle

// One of a field's numbers. The arrow keys step it, and dragging its unit scrubs it.
InputField {
    id: input

    required property Field field
    property int component: 0

    Layout.fillWidth: true
    color: field.keyed ? Theme.key : Theme.text
    placeholderText: field.mixed ? qsTr("mixed") : field.whenEmpty
    unit: field.unit
    value: field.numbers[component] ?? ""
    Accessible.name: field.label

    Keys.onDownPressed: event => field.stepNumber(component, event.modifiers & Qt.ShiftModifier ? -10 : -1)
    Keys.onUpPressed: event => field.stepNumber(component, event.modifiers & Qt.ShiftModifier ? 10 : 1)
    onActiveFocusChanged: {
        if (activeFocus)
            field.prepareEdit();
    }
    onEntered: text => field.enterNumber(component, text)

    ScrubArea {
        anchors.right: parent.right
        width: input.rightPadding
        height: parent.height

        onFinished: input.field.finishDrag()
        onScrubbed: steps => input.field.dragNumber(input.component, steps)
    }
}
