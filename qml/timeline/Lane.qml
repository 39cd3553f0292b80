import QtQuick
import Epicycle

Item {
    id: lane

    required property real headerWidth
    required property string name
    required property int outlineRow
    required property int depth
    required property bool isFirst
    required property bool selected
    required property var clips

    signal headerClicked(modifiers: int)

    implicitHeight: Theme.laneHeight

    Rectangle {
        anchors.fill: parent
        color: Theme.faded(Theme.accent, 0.08)
        visible: lane.selected
    }
    Caption {
        x: Theme.margin + 6 + Math.min(lane.depth, 6) * 14
        width: lane.headerWidth - x - Theme.gap
        height: parent.height
        maximumLineCount: 1
        text: lane.isFirst ? lane.name : ""
    }
    MouseArea {
        width: lane.headerWidth
        height: parent.height
        onClicked: mouse => lane.headerClicked(mouse.modifiers)
    }
    Item {
        x: lane.headerWidth
        width: parent.width - x
        height: parent.height
        clip: true

        Repeater {
            model: lane.clips

            ClipBar {}
        }
    }
}
