pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

// A heading over `lines`, each a command's name and its keys.
Column {
    id: group

    required property string title
    required property var lines

    spacing: 4

    Caption {
        height: 20
        color: Theme.dimText
        font.weight: Font.DemiBold
        text: group.title
    }
    Repeater {
        model: group.lines

        RowLayout {
            id: line

            required property var modelData

            objectName: "shortcut"
            width: group.width

            Caption {
                text: line.modelData[0]
            }
            Divider {
                Layout.fillWidth: true
            }
            Rectangle {
                implicitWidth: Math.max(implicitHeight, keys.implicitWidth + 10)
                implicitHeight: 20
                color: Theme.field
                radius: 4

                Caption {
                    id: keys

                    anchors.centerIn: parent
                    color: Theme.accent
                    font.pixelSize: Theme.fontSize - 1
                    text: line.modelData[1]
                }
            }
        }
    }
}
