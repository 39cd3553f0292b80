pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

Rectangle {
    id: tabs

    required property Inspector inspector

    objectName: "tabs"
    implicitHeight: Theme.controlHeight + 4
    color: Theme.window
    radius: Theme.radius
    Accessible.role: Accessible.PageTabList

    Repeater {
        model: [qsTr("Look"), qsTr("Motion"), qsTr("Copies")] // In the order of Inspector.Tab.

        FlatButton {
            required property string modelData
            required property int index
            readonly property bool isCurrent: tabs.inspector.tab === index

            x: 2 + index * width
            y: 2
            width: (tabs.width - 4) / 3
            flat: !isCurrent
            text: modelData
            textColor: isCurrent ? Theme.text : Theme.dimText
            Accessible.role: Accessible.PageTab
            Accessible.selected: isCurrent
            onClicked: {
                if (!visualFocus)
                    tabs.forceActiveFocus(); // Enters whatever is being typed.
                tabs.inspector.tab = index;
            }
        }
    }
}
