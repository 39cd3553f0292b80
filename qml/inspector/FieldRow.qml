import QtQuick
import Epicycle

// A field's label, the control that its kind calls for, and its diamond.
Item {
    id: row

    required property Field field
    required property Preferences preferences
    readonly property bool scrubs: field.control === Field.Number || field.control === Field.Repeat || field.control === Field.Pair || field.control === Field.Rate || field.key === "speed"

    objectName: "field:" + field.key
    height: Math.max(Theme.controlHeight, control.height)
    visible: field.shown

    Caption {
        objectName: "fieldLabel"
        width: Theme.labelWidth - (link.visible ? link.width : 0)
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
            onScrubbed: steps => row.field.dragNumber(row.field.isScale && !row.preferences.linksScale ? -1 : 0, steps)
        }

        Tip {
            text: row.field.help
            visible: hover.hovered && !scrubArea.pressed && text !== ""
        }
    }

    IconButton {
        id: link

        x: Theme.labelWidth - width - 2
        width: 22
        iconName: row.preferences.linksScale ? "linked" : "unlinked"
        iconSize: 16
        text: row.preferences.linksScale ? qsTr("Unlink x and y") : qsTr("Link x and y")
        textColor: row.preferences.linksScale ? Theme.accent : Theme.dimText
        visible: row.field.isScale
        onClicked: row.preferences.linksScale = !row.preferences.linksScale
    }

    Loader {
        id: control

        x: Theme.labelWidth
        width: diamond.x - x - 2
        Component.onCompleted: {
            // In the order of Field.Control.
            const controls = ["Switch", "Number", "Repeat", "Pair", "Color", "Line", "File", "Choice", "Pivot", "Ease", "Rate", "Font"];
            setSource(controls[row.field.control] + "Field.qml", { field: row.field });
        }
    }

    IconButton {
        id: diamond

        x: row.width - width + Theme.gap
        width: 22
        iconName: row.field.onKey ? "onKey" : "key"
        iconSize: 17
        text: qsTr("Key on %1").arg(row.field.label)
        textColor: row.field.keyed ? Theme.key : hovered ? Theme.text : Theme.disabledText
        tip: row.field.onKey ? qsTr("Remove the key at the playhead") : qsTr("Add a key at the playhead")
        visible: row.field.keyable
        onClicked: row.field.toggleKey()
    }
}
