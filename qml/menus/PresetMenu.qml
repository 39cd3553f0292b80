import QtQuick
import Epicycle

EntryMenu {
    required property TimeCommands commands

    entries: commands.presets
    title: qsTr("Presets")
    onChosen: key => commands.applyPreset(key)
}
