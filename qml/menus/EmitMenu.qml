import Epicycle

EntryMenu {
    required property PatternCommands patterns

    entries: patterns.emitPatterns
    title: qsTr("Emit patterns")
    onChosen: key => patterns.addEmitter(key)
}
