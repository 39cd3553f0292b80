import QtQuick
import QtQuick.Layouts
import Epicycle

Item {
    id: bar

    required property Editor editor
    required property AllActions actions
    required property StageCanvas canvas

    implicitHeight: 42

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        ToolIcons {
            actions: bar.actions.add
            editor: bar.editor
        }
        Divider {
            Layout.leftMargin: 2
            Layout.rightMargin: Theme.gap
            Layout.preferredHeight: 20
        }
        FlatButton {
            action: bar.actions.add.rotateAround
            dotColor: Theme.accent
            highlighted: bar.editor.workspace.tool === "action:rotateAroundBy"
            tip: qsTr("Turn the selection about a node or a point")

            Callout {
                hint: FirstSteps.Circle
                steps: bar.editor.firstSteps
                text: qsTr("With the moon selected, choose this and click the planet")
            }
        }
        FlatButton {
            action: bar.actions.add.spikeBall
            dotColor: Theme.spikeBall
            highlighted: bar.editor.workspace.tool === "action:spikeBall"
            tip: qsTr("Circle exactly as in Sonic Robo Blast 2, where speed sets the radius. For other work, use Orbit")
        }
        FlatButton {
            action: bar.actions.add.orbit
            dotColor: Theme.orbit
            highlighted: bar.editor.workspace.tool === "action:orbit"
            tip: qsTr("Follow a circle, ellipse or spiral, flat or tilted")
        }
        SplitButton {
            action: bar.actions.add.emitter
            dotColor: Theme.warning
            highlighted: bar.editor.workspace.tool.startsWith("emit:")
            tip: qsTr("Fire a stream of shots from a node or a point")
            menu: EmitMenu { patterns: bar.editor.patterns }
        }
        FlatButton {
            dotColor: Theme.otherAction
            opensMenu: true
            text: qsTr("More")
            tip: qsTr("Follow a path, release, move, turn, scale, fade or swing")
            onClicked: actionMenu.open()

            ActionTypeMenu {
                id: actionMenu

                y: parent.height + 4
                actions: bar.actions.add
            }
        }
        SplitButton {
            Layout.leftMargin: Theme.gap
            action: bar.actions.add.copies
            highlighted: bar.editor.workspace.tool.startsWith("copies:")
            tip: qsTr("Make the selection into a ring")
            menu: CopiesMenu { patterns: bar.editor.patterns }
        }
        FlatButton {
            opensMenu: true
            text: qsTr("Presets")
            tip: qsTr("Pulse, flash, pop, bob, wiggle or spin up the selection")
            onClicked: presetMenu.open()

            PresetMenu {
                id: presetMenu

                y: parent.height + 4
                commands: bar.editor.timeCommands
            }
        }

        Item {
            Layout.fillWidth: true
        }

        FlatButton {
            opensMenu: true
            text: qsTr("Overlays")
            onClicked: overlayMenu.open()

            AppMenu {
                id: overlayMenu

                y: parent.height + 4

                CommandItem { action: bar.actions.view.paths }
                CommandItem { action: bar.actions.view.onionSkin }
                CommandItem { action: bar.actions.view.grid }
                CommandItem { action: bar.actions.view.snap }
            }
        }

        FlatButton {
            objectName: "zoomButton"
            Layout.leftMargin: Theme.gap
            Layout.preferredWidth: 88
            opensMenu: true
            text: (bar.canvas.fitsStage ? qsTr("Fit %1%") : qsTr("%1%")).arg(Math.round(100 * bar.canvas.zoom))
            onClicked: zoomMenu.open()

            AppMenu {
                id: zoomMenu

                y: parent.height + 4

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
            Layout.preferredWidth: 88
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
