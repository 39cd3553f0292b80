import QtQuick
import Epicycle

EntryMenu {
    required property EditCommands commands

    enabled: commands.codeLanguages.length > 0
    entries: commands.codeLanguages
    title: qsTr("Copy as code")

    onChosen: language => commands.copyAsCode(language)
}
