import Epicycle

EntryMenu {
    required property PatternCommands patterns

    demoPrefix: "copies:"
    entries: patterns.ringPresets
    title: qsTr("Copy patterns")
    onChosen: key => patterns.addCopies(key)
}
