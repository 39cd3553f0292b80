import Epicycle

EntryMenu {
    required property PatternCommands patterns

    entries: patterns.ringPresets
    title: qsTr("Copy patterns")
    onChosen: key => patterns.addCopies(key)
}
