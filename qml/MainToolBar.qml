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

        Row {
            spacing: 2

            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.select
                highlighted: bar.editor.workspace.tool === "select"
                iconName: "select"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.circle
                highlighted: bar.editor.workspace.tool === "shape:circle"
                iconName: "circle"
                iconSize: 20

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
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.rectangle
                highlighted: bar.editor.workspace.tool === "shape:rectangle"
                iconName: "rectangle"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.star
                highlighted: bar.editor.workspace.tool === "shape:star"
                iconName: "star"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.spikedBall
                highlighted: bar.editor.workspace.tool === "shape:spikeBall"
                iconName: "spikeBall"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.arc
                highlighted: bar.editor.workspace.tool === "shape:arc"
                iconName: "arc"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.text
                highlighted: bar.editor.workspace.tool === "shape:text"
                iconName: "text"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.image
                iconName: "image"
                iconSize: 20
            }
            IconButton {
                width: 30
                height: 30
                action: bar.actions.add.pivot
                highlighted: bar.editor.workspace.tool === "shape:none"
                iconName: "none"
                iconSize: 20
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
            text: qsTr("More actions")
            onClicked: actionMenu.open()

            ActionTypeMenu {
                id: actionMenu

                y: parent.height + 4
                actions: bar.actions.add
            }
        }
        Item {
            Layout.fillWidth: true
        }
        FlatButton {
            action: bar.actions.view.paths
            tip: qsTr("Show motion paths, with a dot for each frame")
        }
        FlatButton {
            action: bar.actions.view.onionSkin
            tip: qsTr("Show earlier and later poses")
        }
        FlatButton {
            action: bar.actions.view.grid
            tip: qsTr("Show a grid, which Snap then uses")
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
