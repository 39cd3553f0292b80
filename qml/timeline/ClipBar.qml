pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// One action: its first pass, and its repeats as ghosts.
Item {
    id: bar

    required property clipShape shape
    readonly property bool isShort: shape.width < 56

    y: 2
    height: Theme.laneHeight - 2 * y

    Repeater {
        model: bar.shape.ghostCount

        Rectangle {
            required property int index

            x: bar.shape.ghostX + index * bar.shape.ghostWidth + 2
            width: bar.shape.ghostWidth - 2
            height: bar.height
            color: Theme.faded(bar.shape.color, bar.shape.selected ? 0.24 : 0.13)
            radius: Theme.radius
        }
    }
    Rectangle {
        objectName: "clip"
        x: bar.shape.x
        width: bar.shape.width
        height: bar.height
        border.color: bar.shape.selected ? Theme.text : bar.shape.color
        color: Qt.tint(Theme.window, Theme.faded(bar.shape.color, bar.shape.selected ? 0.5 : 0.28))
        radius: Theme.radius
        Accessible.name: bar.shape.caption
        Accessible.role: Accessible.Button

        Caption {
            anchors.fill: parent
            anchors.leftMargin: 8 - Math.min(0, parent.x)
            anchors.rightMargin: 4
            font.pixelSize: Theme.fontSize - 1
            text: bar.shape.caption
            visible: !bar.isShort
        }

        Icon {
            anchors.centerIn: parent
            name: bar.isShort ? bar.shape.icon : ""
            size: 14
        }
    }
}
