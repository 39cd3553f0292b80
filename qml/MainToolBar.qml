import QtQuick
import QtQuick.Layouts
import Epicycle

Item {
    id: bar

    required property Editor editor
    required property AllActions actions
    required property StageCanvas canvas
    readonly property bool isNarrow: width < 1240 // What goes is in the View menu too.
    readonly property bool isTight: width < 1040

    implicitHeight: 42

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: bar.isTight ? 3 : Theme.gap

        ToolIcons {
            actions: bar.actions.add
            editor: bar.editor
            isTight: bar.isTight
        }
        Divider {
            Layout.leftMargin: 2
            Layout.rightMargin: Theme.gap
            Layout.preferredHeight: 20
        }
        FlatButton {
            action: bar.actions.add.rotateAround
            dotColor: bar.isTight ? "transparent" : Theme.accent
            highlighted: bar.editor.workspace.tool === "action:rotateAroundBy"
            demo: "action:rotateAroundBy"
            tip: qsTr("For most things: it circles from where it stands, and turns as if on an arm")

            Callout {
                hint: FirstSteps.Circle
                steps: bar.editor.firstSteps
                text: qsTr("With the moon selected, choose this and click the planet")
            }
        }
        FlatButton {
            action: bar.actions.add.spikeBall
            dotColor: bar.isTight ? "transparent" : Theme.spikeBall
            highlighted: bar.editor.workspace.tool === "action:spikeBall"
            demo: "action:spikeBall"
            tip: qsTr("For Sonic Robo Blast 2: it circles just as in the game, where speed sets the radius")
        }
        FlatButton {
            action: bar.actions.add.orbit
            dotColor: bar.isTight ? "transparent" : Theme.orbit
            highlighted: bar.editor.workspace.tool === "action:orbit"
            demo: "action:orbit"
            tip: qsTr("For an ellipse, a spiral, or a tilted ring that passes behind. It stays upright")
        }
        SplitButton {
            action: bar.actions.add.emitter
            dotColor: bar.isTight ? "transparent" : Theme.warning
            highlighted: bar.editor.workspace.tool.startsWith("emit:")
            demo: "emit:stream"
            tip: qsTr("Fire a stream of shots from a node or a point")
            menu: EmitMenu { patterns: bar.editor.patterns }
        }
        MenuButton {
            dotColor: bar.isTight ? "transparent" : Theme.otherAction
            text: qsTr("More")
            tip: qsTr("Follow a path, release, move, turn, scale, fade or swing")
            menu: ActionTypeMenu {
                actions: bar.actions.add
            }
        }
        SplitButton {
            Layout.leftMargin: Theme.gap
            action: bar.actions.add.copies
            highlighted: bar.editor.workspace.tool.startsWith("copies:")
            demo: "copies:ring"
            tip: qsTr("Make the selection into a ring")
            menu: CopiesMenu { patterns: bar.editor.patterns }
        }
        MenuButton {
            text: qsTr("Presets")
            tip: qsTr("Pulse, flash, pop, bob, wiggle or spin up the selection")
            menu: PresetMenu {
                commands: bar.editor.timeCommands
            }
        }

        Item {
            Layout.fillWidth: true
        }

        MenuButton {
            text: qsTr("Overlays")
            visible: !bar.isNarrow
            menu: AppMenu {
                CommandItem { action: bar.actions.view.paths }
                CommandItem { action: bar.actions.view.onionSkin }
                CommandItem { action: bar.actions.view.grid }
                CommandItem { action: bar.actions.view.snap }
            }
        }

        MenuButton {
            objectName: "zoomButton"
            Layout.leftMargin: Theme.gap
            Layout.preferredWidth: 88
            text: (bar.canvas.fitsStage ? qsTr("Fit %1%") : qsTr("%1%")).arg(Math.round(100 * bar.canvas.zoom))
            visible: !bar.isNarrow
            menu: AppMenu {
                CommandItem { action: bar.actions.view.fitStage }
                CommandItem { action: bar.actions.view.fitSelection }
                CommandItem { action: bar.actions.view.actualSize }
                CommandItem { action: bar.actions.view.zoomIn }
                CommandItem { action: bar.actions.view.zoomOut }
            }
        }
        FlatButton {
            objectName: "exportButton"
            Layout.leftMargin: Theme.gap
            Layout.preferredWidth: bar.isTight ? -1 : 88
            action: bar.actions.file.exportAs
            primary: true
            tip: qsTr("Write a GIF, a video, frames, a sprite sheet, Lottie, SVG or code for a game")
        }
    }
    Divider {
        anchors.bottom: parent.bottom
        width: parent.width
    }
}
