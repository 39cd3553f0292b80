import QtQuick
import Epicycle

EntryMenu {
    required property TimeCommands commands

    demoPrefix: "preset:"
    entries: commands.presets
    title: qsTr("Presets")
    onChosen: key => commands.applyPreset(key)
}
