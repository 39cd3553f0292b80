pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// One action: its first pass, and its repeats as ghosts.
Item {
    id: bar

    required property clipShape modelData
    readonly property bool isShort: modelData.width < 56

    y: 2
    height: Theme.laneHeight - 2 * y

    Repeater {
        model: bar.modelData.ghostCount

        Rectangle {
            required property int index

            x: bar.modelData.ghostX + index * bar.modelData.ghostWidth + 2
            width: bar.modelData.ghostWidth - 2
            height: bar.height
            color: Theme.faded(bar.modelData.color, bar.modelData.selected ? 0.24 : 0.13)
            radius: Theme.radius
        }
    }
    Rectangle {
        objectName: "clip"
        x: bar.modelData.x
        width: bar.modelData.width
        height: bar.height
        border.color: bar.modelData.selected ? Theme.text : bar.modelData.color
        color: Qt.tint(Theme.window, Theme.faded(bar.modelData.color, bar.modelData.selected ? 0.5 : 0.28))
        radius: Theme.radius
        Accessible.name: bar.modelData.caption
        Accessible.role: Accessible.Button

        Caption {
            anchors.fill: parent
            anchors.leftMargin: 8 - Math.min(0, parent.x)
            anchors.rightMargin: 4
            font.pixelSize: Theme.fontSize - 1
            text: bar.modelData.caption
            visible: !bar.isShort
        }

        Icon {
            anchors.centerIn: parent
            name: bar.isShort ? bar.modelData.icon : ""
            size: 14
        }
    }
}
