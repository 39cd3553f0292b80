pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// The tools that make nodes.
Row {
    id: bar

    required property Editor editor
    required property AddActions actions
    required property bool isTight

    component ToolIcon: IconButton {
        property string tool

        width: bar.isTight ? 26 : 30
        height: 30
        highlighted: bar.editor.workspace.tool === tool
        iconSize: 20
    }

    spacing: isTight ? 1 : 2

    ToolIcon {
        action: bar.actions.select
        iconName: "select"
        tool: "select"
    }
    ToolIcon {
        action: bar.actions.circle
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
        action: bar.actions.star
        iconName: "star"
        tool: "shape:star"
    }
    ToolIcon {
        width: 18
        highlighted: /^shape:(rectangle|spikeBall|arc)$/.test(bar.editor.workspace.tool)
        iconName: "down"
        iconSize: 16
        text: qsTr("More shapes")
        onClicked: shapeMenu.open()

        AppMenu {
            id: shapeMenu

            y: parent.height + 4

            CommandItem { action: bar.actions.rectangle }
            CommandItem { action: bar.actions.spikedBall }
            CommandItem { action: bar.actions.arc }
        }
    }
    ToolIcon {
        action: bar.actions.pen
        iconName: "path"
        tool: "pen"
    }
    ToolIcon {
        action: bar.actions.text
        iconName: "text"
        tool: "shape:text"
    }
    ToolIcon {
        action: bar.actions.image
        iconName: "image"
    }
    ToolIcon {
        action: bar.actions.pivot
        iconName: "none"
        tool: "shape:none"
    }
}
