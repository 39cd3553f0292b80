import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// A hint that points at its parent, while it is the one that a newcomer needs.
Popup {
    id: callout

    required property FirstSteps steps
    required property int hint
    required property string text
    property bool isAbove: false
    readonly property int pointerX: 21

    x: parent.width / 2 - pointerX
    y: isAbove ? -height - 10 : parent.height + 10
    closePolicy: Popup.NoAutoClose
    leftPadding: Theme.margin
    rightPadding: Theme.gap
    verticalPadding: Theme.gap / 2
    visible: steps.hint === hint && parent.visible

    background: Rectangle {
        color: Theme.warning
        radius: Theme.radius

        Rectangle {
            x: callout.pointerX - width / 2
            y: (callout.isAbove ? parent.height : 0) - height / 2
            width: 10
            height: 10
            color: Theme.warning
            rotation: 45
        }
    }

    Row {
        spacing: Theme.gap
        Accessible.name: callout.text
        Accessible.role: Accessible.ToolTip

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
