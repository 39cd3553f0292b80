import QtQuick
import Epicycle

// A small moving picture of what a command does.
Rectangle {
    id: demo

    required property string command

    implicitWidth: 200
    implicitHeight: 150
    color: Theme.window
    radius: Theme.radius

    MovingThumbnail {
        objectName: "demo"
        anchors.fill: parent
        command: demo.command
    }
}
