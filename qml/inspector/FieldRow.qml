import QtQuick
import Epicycle

// A field's label, and the control that its kind calls for.
Item {
    id: row

    required property Field field
    readonly property bool scrubs: field.control === Field.Number || field.control === Field.Repeat || field.control === Field.Pair || field.key === "speed"

    objectName: "field:" + field.key
    height: Math.max(Theme.controlHeight, control.height)
    visible: field.shown

    Caption {
        objectName: "fieldLabel"
        width: Theme.labelWidth
        height: Theme.controlHeight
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
        id: control

        x: Theme.labelWidth
        width: row.width - x

        Component.onCompleted: {
            // In the order of Field.Control.
            const controls = ["Switch", "Number", "Repeat", "Pair", "Color", "Line", "File", "Choice", "Pivot", "Ease"];
            setSource(controls[row.field.control] + "Field.qml", { field: row.field });
        }
    }
}
