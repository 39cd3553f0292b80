pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

Rectangle {
    id: row

    required property OutlineModel outline
    required property int index
    required property string name
    required property string detail
    required property color swatch
    required property var thumbnail
    required property int depth
    required property bool hasChildren
    required property bool expanded
    required property bool selected
    required property bool hidden
    required property bool locked
    property bool isRenaming: false

    signal renamingFinished

    implicitHeight: Theme.rowHeight
    color: selected ? Theme.selected : hover.hovered ? Theme.field : "transparent"
    radius: Theme.radius
    Accessible.name: name
    Accessible.role: Accessible.TreeItem
    Accessible.selected: selected

    HoverHandler {
        id: hover
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: 2 + Math.min(row.depth, 6) * 14
        anchors.rightMargin: 4
        spacing: 2

        Item {
            Layout.preferredWidth: 22
            Layout.preferredHeight: 22

            Dot {
                anchors.centerIn: parent
                color: row.swatch
                visible: !row.hasChildren && !row.thumbnail
            }
            Repeater {
                model: row.thumbnail && !row.hasChildren ? 1 : 0

                ImageItem {
                    objectName: "thumbnail"
                    x: 1
                    y: 1
                    width: 20
                    height: 20
                    image: row.thumbnail
                }
            }
            IconButton {
                anchors.fill: parent
                focusPolicy: Qt.NoFocus
                iconName: row.expanded ? "down" : "right"
                text: row.expanded ? qsTr("Fold") : qsTr("Unfold")
                textColor: Theme.dimText
                visible: row.hasChildren
                onClicked: row.outline.setExpanded(row.index, !row.expanded)
            }
        }
        Caption {
            id: nameLabel

            Layout.fillWidth: true
            color: row.hidden ? Theme.disabledText : Theme.text
            maximumLineCount: 1
            text: row.name
        }
        Caption {
            // The name comes first when there is no room for both.
            Layout.maximumWidth: Math.max(0, row.width - 14 * row.depth - nameLabel.implicitWidth - (lock.visible ? 86 : 62))
            color: Theme.dimText
            font.pixelSize: Theme.smallFontSize
            text: row.detail
        }
        IconButton {
            id: lock

            implicitHeight: 22
            focusPolicy: Qt.NoFocus
            iconName: row.locked ? "locked" : "unlocked"
            iconSize: 15
            text: row.locked ? qsTr("Unlock") : qsTr("Lock")
            textColor: Theme.dimText
            visible: row.locked || hover.hovered
            onClicked: row.outline.toggleLocked(row.index)
        }
        IconButton {
            implicitHeight: 22
            focusPolicy: Qt.NoFocus
            iconName: row.hidden ? "hidden" : "shown"
            iconSize: 16
            text: row.hidden ? qsTr("Show") : qsTr("Hide")
            textColor: row.hidden ? Theme.disabledText : Theme.dimText
            onClicked: row.outline.toggleHidden(row.index)
        }
    }
    Repeater {
        model: row.isRenaming ? 1 : 0

        InputField {
            x: 1
            y: 1
            width: row.width - 2
            value: row.name
            Accessible.name: qsTr("New name")

            Component.onCompleted: {
                forceActiveFocus();
                selectAll();
            }
            onEditingFinished: row.renamingFinished()
            onEntered: text => row.outline.rename(row.index, text)
            onFinished: row.renamingFinished()
        }
    }
}
