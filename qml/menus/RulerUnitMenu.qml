pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

AppMenu {
    id: menu

    required property Preferences preferences
    readonly property list<string> names: [qsTr("Seconds"), qsTr("Frames"), qsTr("Tics")]

    title: qsTr("Ruler unit")

    Repeater {
        model: 3

        CommandItem {
            required property int index

            text: menu.names[index]
            ticked: menu.preferences.rulerUnit === index
            onTriggered: menu.preferences.rulerUnit = index
        }
    }
}
