pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// A list of entries to choose from, by mouse or by the arrow keys and Enter.
ListView {
    id: list

    // Puts each entry's detail on lines of its own.
    property bool stacksDetail: false
    property int mostHeight: 400

    signal chosen(key: string, index: int)
    signal buttonClicked(index: int)

    implicitHeight: Math.min(contentHeight, mostHeight)
    boundsBehavior: Flickable.StopAtBounds
    clip: true
    focus: true
    highlightMoveDuration: 0

    ScrollBar.vertical: ThinScrollBar {}
    delegate: AbstractButton {
        id: row

        required property entry modelData
        required property int index

        width: list.width
        implicitHeight: Math.max(Theme.rowHeight, implicitContentHeight + 10)
        leftPadding: 8
        rightPadding: button.anchors.rightMargin + (button.visible ? button.width + 8 : 0)
        verticalPadding: 5
        hoverEnabled: !modelData.isTitle
        text: modelData.label

        background: Rectangle {
            color: row.ListView.isCurrentItem ? Theme.selected : row.hovered ? Theme.hover : "transparent"
            radius: Theme.radius
        }
        contentItem: GridLayout {
            columns: list.stacksDetail ? 1 : 2
            rowSpacing: 2

            Caption {
                Layout.fillWidth: true
                color: row.modelData.enabled ? Theme.text : Theme.disabledText
                font.capitalization: row.modelData.isTitle ? Font.AllUppercase : Font.MixedCase
                font.pixelSize: row.modelData.isTitle ? Theme.smallFontSize : Theme.fontSize
                text: row.text
                wrapMode: list.stacksDetail ? Text.Wrap : Text.NoWrap
            }
            Caption {
                Layout.fillWidth: list.stacksDetail
                color: Theme.dimText
                font.pixelSize: Theme.smallFontSize + (list.stacksDetail ? 1 : 0)
                text: row.modelData.detail
                visible: text !== ""
                wrapMode: Text.Wrap
            }
        }

        Keys.onReturnPressed: clicked()
        onClicked: {
            if (modelData.enabled)
                list.chosen(modelData.key, index);
        }

        FlatButton {
            id: button

            anchors.right: parent.right
            anchors.rightMargin: list.contentHeight > list.height ? 16 : 8 // Clear of the scroll bar.
            anchors.verticalCenter: parent.verticalCenter
            text: row.modelData.button
            visible: text !== ""
            onClicked: list.buttonClicked(row.index)
        }
    }
}
