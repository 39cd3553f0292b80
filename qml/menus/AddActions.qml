import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// The commands that add nodes and actions.
Item {
    id: root

    required property EditCommands commands
    required property PatternCommands patterns

    readonly property Action select: Action {
        shortcut: "V"
        text: qsTr("Select")
        onTriggered: root.commands.useSelectTool()
    }
    readonly property Action circle: Action {
        shortcut: "C"
        text: qsTr("Circle")
        onTriggered: root.commands.useShapeTool("circle")
    }
    readonly property Action rectangle: Action {
        shortcut: "Q"
        text: qsTr("Rectangle")
        onTriggered: root.commands.useShapeTool("rectangle")
    }
    readonly property Action star: Action {
        shortcut: "S"
        text: qsTr("Star")
        onTriggered: root.commands.useShapeTool("star")
    }
    readonly property Action spikedBall: Action {
        shortcut: "K"
        text: qsTr("Spiked ball")
        onTriggered: root.commands.useShapeTool("spikeBall")
    }
    readonly property Action arc: Action {
        shortcut: "A"
        text: qsTr("Arc")
        onTriggered: root.commands.useShapeTool("arc")
    }
    readonly property Action pen: Action {
        shortcut: "N"
        text: qsTr("Pen")
        onTriggered: root.commands.usePen()
    }
    readonly property Action text: Action {
        shortcut: "T"
        text: qsTr("Text")
        onTriggered: root.commands.useShapeTool("text")
    }
    readonly property Action pivot: Action {
        shortcut: "P"
        text: qsTr("Bare pivot")
        onTriggered: root.commands.useShapeTool("none")
    }
    readonly property Action image: Action {
        shortcut: "Ctrl+I"
        text: qsTr("Image…")
        onTriggered: root.commands.chooseImage()
    }
    readonly property Action rotateAround: Action {
        shortcut: "R"
        text: qsTr("Rotate around")
        onTriggered: root.commands.addAction("rotateAroundBy")
    }
    readonly property Action spikeBall: Action {
        shortcut: "B"
        text: qsTr("Spike ball")
        onTriggered: root.commands.addAction("spikeBall")
    }
    readonly property Action orbit: Action {
        shortcut: "E"
        text: qsTr("Orbit")
        onTriggered: root.commands.addAction("orbit")
    }
    readonly property Action emitter: Action {
        shortcut: "Shift+E"
        text: qsTr("Emit")
        onTriggered: root.patterns.addEmitter("stream")
    }
    readonly property Action followPath: Action {
        shortcut: "Shift+N"
        text: qsTr("Follow path")
        onTriggered: root.commands.addAction("followPath")
    }
    readonly property Action releaseOneByOne: Action {
        enabled: root.commands.hasSelection
        shortcut: "Shift+X"
        text: qsTr("Release one by one")
        onTriggered: root.patterns.releaseOneByOne()
    }
    readonly property Action copies: Action {
        shortcut: "D"
        text: qsTr("Copies")
        onTriggered: root.patterns.addCopies("ring")
    }
    readonly property Action swing: Action {
        shortcut: "W"
        text: qsTr("Swing")
        onTriggered: root.commands.addSwing()
    }
}
