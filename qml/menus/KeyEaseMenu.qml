import QtQuick
import Epicycle

AppMenu {
    id: eases

    required property Editor editor

    enabled: editor.commands.hasOnlyKeys
    title: qsTr("Key ease")

    CommandItem {
        enabled: eases.enabled
        text: qsTr("Smooth")
        onTriggered: eases.editor.timeCommands.easeKeys("smooth")
    }
    CommandItem {
        enabled: eases.enabled
        text: qsTr("Linear")
        onTriggered: eases.editor.timeCommands.easeKeys("linear")
    }
    CommandItem {
        enabled: eases.enabled
        text: qsTr("Hold")
        onTriggered: eases.editor.timeCommands.easeKeys("hold")
    }
}
