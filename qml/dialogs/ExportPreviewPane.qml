import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// A frame of the export, and a slider that chooses which.
ColumnLayout {
    id: pane

    required property ExportSettings settings

    spacing: Theme.gap

    Rectangle {
        Layout.preferredHeight: 252
        Layout.preferredWidth: 448
        color: Theme.backdrop

        Checker {
            x: preview.pictureRect.x
            y: preview.pictureRect.y
            width: preview.pictureRect.width
            height: preview.pictureRect.height
        }
        ExportPreview {
            id: preview

            objectName: "exportPreview"
            anchors.fill: parent
            position: slider.value
            settings: pane.settings
            Accessible.name: qsTr("Preview")
            Accessible.role: Accessible.Graphic
        }
    }
    RowLayout {
        Slider {
            id: slider

            objectName: "exportPreviewSlider"
            Layout.fillWidth: true
            implicitHeight: Theme.controlHeight
            padding: 0
            stepSize: 0.002
            Accessible.name: qsTr("Frame to preview")

            background: Rectangle {
                y: (slider.height - height) / 2
                width: slider.width
                height: 4
                color: Theme.line
                radius: 2
            }
            handle: Dot {
                x: slider.visualPosition * (slider.width - width)
                y: (slider.height - height) / 2
                width: 14
                height: 14
                color: slider.visualFocus ? Theme.text : Theme.accent
            }
        }
        Caption {
            objectName: "exportPreviewCaption"
            Layout.preferredWidth: 130
            color: Theme.dimText
            horizontalAlignment: Text.AlignRight
            text: preview.caption
        }
    }
}
