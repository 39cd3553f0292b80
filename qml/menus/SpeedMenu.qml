pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

AppMenu {
    id: menu

    required property PlayActions actions

    title: qsTr("Speed")

    Repeater {
        model: [0.1, 0.25, 0.5, 1, 2, 4]

        CommandItem {
            required property real modelData

            text: qsTr("%1×").arg(modelData)
            ticked: menu.actions.editor.playback.speed === modelData
            onTriggered: menu.actions.editor.playback.speed = modelData
        }
    }
    MenuLine {}
    CommandItem { action: menu.actions.backwards }
}
