import QtQuick
import Epicycle

Column {
    id: column

    required property Section section
    required property EditActions actions
    readonly property bool isAction: section.key === "action"
    readonly property real innerWidth: width - 2 * Theme.margin

    objectName: "section:" + section.key
    spacing: Theme.gap
    topPadding: Theme.gap
    visible: section.fields.length > 0

    Item {
        x: Theme.margin
        width: column.innerWidth
        height: Theme.controlHeight

        Dot {
            anchors.verticalCenter: parent.verticalCenter
            color: column.section.color
            visible: column.isAction
        }
        Caption {
            anchors.fill: parent
            anchors.leftMargin: column.isAction ? 15 : 0
            anchors.rightMargin: column.isAction ? buttons.width : 0
            font.pixelSize: column.section.key === "node" || column.section.key === "project" ? Theme.titleFontSize : Theme.fontSize
            font.weight: Font.DemiBold
            text: column.section.title
        }
        ActionButtons {
            id: buttons

            anchors.right: parent.right
            actions: column.actions
            form: column.section.form
            visible: column.isAction
        }
    }
    Column {
        x: Theme.margin
        width: column.innerWidth
        spacing: Theme.gap

        Repeater {
            model: column.section.fields

            FieldRow {
                required property Field modelData

                anchors.left: parent?.left
                anchors.right: parent?.right
                field: modelData
            }
        }
    }
    Caption {
        objectName: "note"
        x: Theme.margin
        width: column.innerWidth
        color: Theme.dimText
        font.pixelSize: Theme.fontSize - 1
        lineHeight: 1.15
        text: column.section.note
        visible: text !== ""
        wrapMode: Text.Wrap
    }
    FlatButton {
        x: Theme.margin
        action: column.isAction ? column.actions.convertToOrbit : column.actions.expandRing
        visible: enabled && (column.isAction || column.section.key === "extras")
    }
    Item {
        width: column.width
        height: Theme.gap

        Divider {
            anchors.bottom: parent.bottom
            width: parent.width
        }
    }
}
