pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

// Every ease, with its curve.
Flyout {
    id: flyout

    required property Field field

    x: parent.width - width

    GridLayout {
        columnSpacing: 2
        columns: 6
        rowSpacing: 2

        Repeater {
            id: eases

            FlatButton {
                id: choice

                required property entry modelData
                required property int index

                // Bézier ends the first row, so that each family's three curves stay together.
                Layout.columnSpan: modelData.key === "#bezier" ? 6 - index : 1
                implicitWidth: 86
                implicitHeight: 62
                flat: true
                highlighted: text === flyout.field.text
                text: modelData.label

                contentItem: Item {}

                onClicked: {
                    flyout.close();
                    flyout.field.choose(modelData.key);
                }

                EaseCurve {
                    anchors.horizontalCenter: parent.horizontalCenter
                    width: 60
                    height: 46
                    name: choice.modelData.key
                }
                Caption {
                    anchors.bottom: parent.bottom
                    anchors.bottomMargin: 3
                    anchors.horizontalCenter: parent.horizontalCenter
                    color: Theme.dimText
                    font.pixelSize: Theme.smallFontSize
                    text: choice.text
                }
            }
        }
    }

    onAboutToShow: eases.model = field.choices()
}
