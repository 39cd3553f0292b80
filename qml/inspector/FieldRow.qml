import QtQuick
import QtQuick.Layouts
import Epicycle

// A field's label, and the control that its kind calls for.
RowLayout {
    id: row

    required property Field field
    readonly property bool scrubs: field.control === Field.Number || field.control === Field.Repeat || field.control === Field.Pair || field.key === "speed"

    objectName: "field:" + field.key
    spacing: 0
    visible: field.shown

    Caption {
        objectName: "fieldLabel"
        Layout.alignment: Qt.AlignTop
        Layout.preferredHeight: Theme.controlHeight
        Layout.preferredWidth: Theme.labelWidth
        color: Theme.dimText
        text: row.field.label

        HoverHandler {
            id: hover
        }
        ScrubArea {
            id: scrubArea

            anchors.fill: parent
            enabled: row.scrubs

            onFinished: row.field.finishDrag()
            onScrubbed: steps => row.field.dragNumber(row.field.key === "scale" ? -1 : 0, steps)
        }
        Tip {
            text: row.field.help
            visible: hover.hovered && !scrubArea.pressed && text !== ""
        }
    }
    Loader {
        Layout.fillWidth: true

        Component.onCompleted: {
            // In the order of Field.Control.
            const controls = ["Switch", "Number", "Repeat", "Pair", "Color", "Line", "File", "Choice", "Pivot", "Ease"];
            setSource(controls[row.field.control] + "Field.qml", { field: row.field });
        }
    }
}
