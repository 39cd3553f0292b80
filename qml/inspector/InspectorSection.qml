pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

ColumnLayout {
    id: column

    required property Section section
    required property EditActions actions
    readonly property bool isAction: section.key === "action"

    objectName: "section:" + section.key
    spacing: Theme.gap
    visible: section.fields.length > 0

    RowLayout {
        Layout.leftMargin: Theme.margin
        Layout.preferredHeight: Theme.controlHeight
        Layout.rightMargin: Theme.margin
        Layout.topMargin: Theme.gap
        spacing: 2

        Dot {
            Layout.rightMargin: 4
            color: column.section.color
            visible: column.isAction
        }
        Caption {
            Layout.fillWidth: true
            font.pixelSize: column.section.key === "node" || column.section.key === "project" ? Theme.titleFontSize : Theme.fontSize
            font.weight: Font.DemiBold
            text: column.section.title
        }
        Repeater {
            model: column.section.form === "" ? [] : ["by", "to"]

            FlatButton {
                required property string modelData

                implicitHeight: 22
                leftPadding: 7
                highlighted: column.section.form === modelData
                text: modelData === "by" ? qsTr("By") : qsTr("To")
                tip: modelData === "by" ? qsTr("Change by an amount") : qsTr("End at a value")

                onClicked: {
                    if (!highlighted)
                        column.actions.commands.switchForms();
                }
            }
        }
        IconButton {
            action: column.actions.reverse
            iconName: "reverse"
            iconSize: 16
            textColor: Theme.dimText
            visible: column.isAction
        }
        IconButton {
            action: column.actions.removeAction
            iconName: "delete"
            iconSize: 16
            textColor: Theme.dimText
            visible: column.isAction
        }
    }
    Repeater {
        model: column.section.fields

        FieldRow {
            required property Field modelData

            Layout.leftMargin: Theme.margin
            Layout.rightMargin: Theme.margin
            field: modelData
        }
    }
    Caption {
        objectName: "note"
        Layout.fillWidth: true
        Layout.leftMargin: Theme.margin
        Layout.rightMargin: Theme.margin
        Layout.topMargin: 2
        color: Theme.dimText
        font.pixelSize: Theme.fontSize - 1
        lineHeight: 1.15
        text: column.section.note
        visible: text !== ""
        wrapMode: Text.Wrap
    }
    FlatButton {
        Layout.leftMargin: Theme.margin
        action: column.actions.convertToOrbit
        visible: column.isAction && enabled
    }
    FlatButton {
        Layout.leftMargin: Theme.margin
        action: column.actions.expandRing
        visible: column.section.key === "extras" && enabled
    }
    Divider {
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
    }
}
