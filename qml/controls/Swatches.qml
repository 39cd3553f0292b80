pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// Colours to click, under a title. It is hidden while it has none.
Column {
    id: swatches

    required property string title
    property var colors: []
    property int side: 18

    signal chosen(color: color)

    spacing: 4
    visible: colors.length > 0

    Caption {
        color: Theme.dimText
        font.pixelSize: Theme.fontSize - 1
        text: swatches.title
    }
    Flow {
        width: swatches.width
        spacing: 4

        Repeater {
            model: swatches.colors

            AbstractButton {
                id: swatch

                required property string modelData

                objectName: swatches.objectName + ":" + modelData
                width: swatches.side
                height: swatches.side
                hoverEnabled: true
                text: modelData

                background: Rectangle {
                    border.color: swatch.hovered || swatch.visualFocus ? Theme.text : Theme.disabledText
                    color: swatch.modelData
                    radius: 3
                }

                onClicked: swatches.chosen(modelData)
            }
        }
    }
}
