pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// The examples as moving cards, under their groups' titles.
Flow {
    id: grid

    required property var entries
    readonly property int columns: width > 1000 ? 6 : 3

    signal chosen(file: string)

    spacing: 14

    Repeater {
        model: grid.entries

        Column {
            id: cell

            required property entry modelData

            width: modelData.isTitle ? grid.width : Math.floor((grid.width + grid.spacing) / grid.columns) - grid.spacing

            Caption {
                font.pixelSize: Theme.titleFontSize
                font.weight: Font.DemiBold
                text: cell.modelData.label
                topPadding: Theme.margin
                visible: cell.modelData.isTitle
            }
            Repeater {
                model: cell.modelData.isTitle ? 0 : 1

                ExampleCard {
                    width: cell.width
                    about: cell.modelData.detail
                    file: cell.modelData.key
                    text: cell.modelData.label
                    onClicked: grid.chosen(file)
                }
            }
        }
    }
}
