pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

Item {
    id: bar

    required property Editor editor
    required property AllActions actions
    required property StageCanvas canvas

    component ToolIcon: IconButton {
        property string tool

        width: 30
        height: 30
        highlighted: bar.editor.workspace.tool === tool
        iconSize: 20
    }

    implicitHeight: 42

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        Row {
            spacing: 2

            ToolIcon {
                action: bar.actions.add.select
                iconName: "select"
                tool: "select"
            }
            ToolIcon {
                action: bar.actions.add.circle
                iconName: "circle"
                tool: "shape:circle"

                Callout {
                    hint: FirstSteps.AddPlanet
                    steps: bar.editor.firstSteps
                    text: qsTr("Choose the circle, then click the stage to place a planet")
                }
                Callout {
                    hint: FirstSteps.AddMoon
                    steps: bar.editor.firstSteps
                    text: qsTr("Place another beside it, as its moon")
                }
            }
            ToolIcon {
                action: bar.actions.add.rectangle
                iconName: "rectangle"
                tool: "shape:rectangle"
            }
            ToolIcon {
                action: bar.actions.add.star
                iconName: "star"
                tool: "shape:star"
            }
            ToolIcon {
                action: bar.actions.add.spikedBall
                iconName: "spikeBall"
                tool: "shape:spikeBall"
            }
            ToolIcon {
                action: bar.actions.add.arc
                iconName: "arc"
                tool: "shape:arc"
            }
            ToolIcon {
                action: bar.actions.add.text
                iconName: "text"
                tool: "shape:text"
            }
            ToolIcon {
                action: bar.actions.add.image
                iconName: "image"
            }
            ToolIcon {
                action: bar.actions.add.pivot
                iconName: "none"
                tool: "shape:none"
            }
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
        FlatButton {
            dotColor: Theme.otherAction
            opensMenu: true
            text: qsTr("More")
            tip: qsTr("Move, turn, scale, fade or swing the selection")
            onClicked: actionMenu.open()

            ActionTypeMenu {
                id: actionMenu

                y: parent.height + 4
                actions: bar.actions.add
            }
        }
        FlatButton {
            Layout.leftMargin: Theme.gap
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
            }
        }

        FlatButton {
            action: bar.actions.view.snap
            tip: qsTr("Snap drags; hold Ctrl for the opposite")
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
