import QtQuick
import Epicycle

// A hint that points at its parent, while it is the one that a newcomer needs.
Rectangle {
    id: callout

    required property FirstSteps steps
    required property int hint
    required property string text
    property bool isAbove: false

    x: parent.width / 2 - pointer.x - pointer.width / 2
    y: isAbove ? -height - 10 : parent.height + 10
    width: row.width + Theme.margin + Theme.gap
    height: row.height + Theme.gap
    color: Theme.warning
    radius: Theme.radius
    visible: steps.hint === hint
    Accessible.name: text
    Accessible.role: Accessible.ToolTip

    Rectangle {
        id: pointer

        x: 16
        y: (callout.isAbove ? callout.height : 0) - height / 2
        width: 10
        height: 10
        color: callout.color
        rotation: 45
    }
    Row {
        id: row

        anchors.verticalCenter: parent.verticalCenter
        x: Theme.margin
        spacing: Theme.gap

        Caption {
            objectName: "callout"
            height: Theme.controlHeight
            color: Theme.window
            text: callout.text
        }
        IconButton {
            iconName: "close"
            iconSize: 14
            text: qsTr("Hide these hints")
            textColor: hovered ? Theme.text : Theme.window
            onClicked: callout.steps.dismiss()
        }
    }
}
