pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

Column {
    id: column

    required property Section section
    required property Editor editor
    readonly property real innerWidth: width - 2 * Theme.margin

    objectName: "section:" + section.key
    spacing: 4
    topPadding: Theme.gap

    Item {
        x: Theme.gap
        width: column.width - 2 * x
        height: Theme.controlHeight
        visible: column.section.title !== ""

        SectionHeader {
            width: parent.width - (buttons.visible ? buttons.width + 2 : stop.visible ? stop.width + 2 : 0)
            section: column.section
        }

        ActionButtons {
            id: buttons

            anchors.right: parent.right
            commands: column.editor.commands
            section: column.section
            visible: column.section.key === "action"
        }
        IconButton {
            id: stop

            anchors.right: parent.right
            iconName: "delete"
            iconSize: 16
            text: qsTr("Stop varying %1").arg(column.section.title.toLowerCase())
            textColor: Theme.dimText
            visible: column.section.entry >= 0
            onClicked: column.editor.patterns.removeVary(column.section.entry)
        }
    }

    FieldList {
        x: Theme.margin
        width: column.innerWidth
        preferences: column.editor.preferences
        section: column.section
    }

    Loader {
        x: Theme.margin
        width: column.innerWidth
        active: column.section.key === "look"
        visible: !column.section.folded && ((item as FlipbookPanel)?.hasPicture ?? false)

        Component.onCompleted: setSource("FlipbookPanel.qml", { workspace: column.editor.workspace })
    }

    Repeater {
        model: column.section.groups

        Column {
            id: group

            required property Section modelData

            spacing: 4
            visible: modelData.shown && !column.section.folded

            SectionHeader {
                x: Theme.gap
                width: column.width - 2 * x
                height: 22
                isGroup: true
                section: group.modelData
            }

            FieldList {
                x: Theme.margin
                width: column.innerWidth
                preferences: column.editor.preferences
                section: group.modelData
            }
        }
    }

    Note {
        x: Theme.margin
        width: column.innerWidth
        text: column.section.folded ? "" : column.section.note
    }

    FlatButton {
        x: Theme.margin
        text: qsTr("Convert to orbit")
        visible: column.section.canConvert && !column.section.folded
        onClicked: {
            column.section.focusActions();
            column.editor.commands.convertToOrbits();
        }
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
