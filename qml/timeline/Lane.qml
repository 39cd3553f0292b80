pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

Item {
    id: lane

    required property real headerWidth
    required property int index
    required property string name
    required property int outlineRow
    required property int depth
    required property bool isKeys
    required property bool canFold
    required property bool isFolded
    required property string detail
    required property color swatch
    required property bool selected
    required property var clips
    property clipShape noShape // For a bar that is about to go.

    signal headerClicked(modifiers: int)
    signal foldClicked

    implicitHeight: Theme.laneHeight

    Rectangle {
        anchors.fill: parent
        color: Theme.faded(Theme.accent, lane.isKeys ? 0.04 : 0.09)
        visible: lane.selected
    }

    MouseArea {
        width: lane.headerWidth
        height: parent.height
        onClicked: mouse => lane.headerClicked(mouse.modifiers)
    }

    IconButton {
        id: fold

        x: 4 + Math.min(lane.depth, 6) * 14
        width: height
        height: parent.height
        iconName: lane.isFolded ? "right" : "down"
        iconSize: 14
        text: {
            if (lane.isKeys)
                return (lane.isFolded ? qsTr("Show the curve of %1") : qsTr("Hide the curve of %1")).arg(lane.name);
            return (lane.isFolded ? qsTr("Unfold the rows of %1") : qsTr("Fold the rows of %1")).arg(lane.name);
        }
        textColor: Theme.dimText
        visible: lane.canFold
        onClicked: lane.foldClicked()
    }

    Caption {
        anchors.left: fold.right
        anchors.right: value.left
        anchors.rightMargin: Theme.gap
        height: parent.height
        color: lane.isKeys ? Theme.dimText : Theme.text
        font.pixelSize: Theme.fontSize - (lane.isKeys ? 1 : 0)
        maximumLineCount: 1
        text: lane.name
    }

    Caption {
        id: value

        objectName: "laneValue"
        x: lane.headerWidth - Theme.margin - width
        width: lane.swatch.a > 0 ? 22 : implicitWidth
        height: parent.height
        color: lane.isKeys ? Theme.key : Theme.dimText
        elide: Text.ElideNone // Eliding would make its implicit width depend on its width.
        font.pixelSize: Theme.smallFontSize
        text: lane.detail

        Rectangle {
            anchors.fill: parent
            anchors.bottomMargin: 5
            anchors.topMargin: 5
            color: lane.swatch
            radius: 3
        }
    }

    Item {
        x: lane.headerWidth
        width: parent.width - x
        height: parent.height
        clip: true

        // By count, so that the bars stay while their clips change.
        Repeater {
            model: lane.clips.length

            ClipBar {
                required property int index

                shape: lane.clips[index] ?? lane.noShape
            }
        }
    }
}
