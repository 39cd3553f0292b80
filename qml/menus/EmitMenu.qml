import Epicycle

EntryMenu {
    required property PatternCommands patterns

    demoPrefix: "emit:"
    entries: patterns.emitPatterns
    title: qsTr("Emit patterns")
    onChosen: key => patterns.addEmitter(key)
}
