import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: row

    required property Field field

    spacing: Theme.gap

    FlatButton {
        implicitWidth: 44
        showsText: false
        text: qsTr("Pick %1").arg(row.field.label.toLowerCase())
        onClicked: flyout.toggle()

        Checker {
            anchors.fill: parent
            anchors.margins: 4
        }
        Rectangle {
            anchors.fill: parent
            anchors.margins: 3
            border.color: Theme.line
            color: row.field.color
            radius: 3
        }
        Flyout {
            id: flyout

            // Beside the inspector, where it cannot cover its own field.
            x: -width - Theme.labelWidth - 2 * Theme.margin
            y: 0
            padding: Theme.margin

            onAboutToShow: picker.showSwatches()

            ColorPicker {
                id: picker

                color: row.field.color
                colors: ColorPalette { workspace: row.field.workspace }

                onDragged: color => row.field.dragColor(color)
                onFinished: row.field.finishDrag()
            }
        }
    }
    InputField {
        Layout.fillWidth: true
        color: row.field.keyed ? Theme.key : Theme.text
        placeholderText: qsTr("mixed")
        value: row.field.text
        Accessible.name: row.field.label

        onActiveFocusChanged: {
            if (activeFocus)
                row.field.prepareEdit();
        }
        onEntered: text => row.field.enterText(text)
    }
}
