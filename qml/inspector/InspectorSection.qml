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

    SectionHeader {
        x: Theme.margin
        width: column.innerWidth
        actions: column.actions
        section: column.section
    }
    Column {
        x: Theme.margin
        width: column.innerWidth
        spacing: Theme.gap
        visible: !column.section.folded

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
        visible: text !== "" && !column.section.folded
        wrapMode: Text.Wrap
    }
    FlatButton {
        x: Theme.margin
        action: column.isAction ? column.actions.convertToOrbit : column.actions.expandRing
        visible: enabled && !column.section.folded && (column.isAction || column.section.key === "extras")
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
