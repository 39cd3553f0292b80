import QtQuick
import QtQuick.Layouts
import Epicycle

// The settings of an add-on for Sonic Robo Blast 2, which are saved with the project.
ColumnLayout {
    id: form

    required property ExportSettings settings

    spacing: Theme.gap

    LabelledRow {
        label: qsTr("Prefix")

        ExportField {
            key: "prefix"
            placeholderText: qsTr("From the file's name")
            settings: form.settings
            Accessible.name: qsTr("Name prefix")
            onFinished: form.forceActiveFocus()
        }
    }
    LabelledRow {
        label: qsTr("Thing number")

        ExportField {
            key: "thing"
            settings: form.settings
            Accessible.name: qsTr("Thing number")
            onFinished: form.forceActiveFocus()
        }
    }
    LabelledRow {
        label: qsTr("Rides on")

        ExportField {
            key: "rider"
            placeholderText: qsTr("Nothing, or a type such as MT_PLAYER")
            settings: form.settings
            Accessible.name: qsTr("Rides on")
            onFinished: form.forceActiveFocus()
        }
    }
    LabelledRow {
        label: qsTr("Upright")

        Toggle {
            objectName: "export.upright"
            on: form.settings.upright
            text: qsTr("Upright")
            onClicked: form.settings.upright = !on
        }
        Caption {
            Layout.fillWidth: true
            color: Theme.disabledText
            text: form.settings.upright ? qsTr("as a mace or a fire bar") : qsTr("no: it is seen from above")
        }
    }
    LabelledRow {
        label: qsTr("Balls hurt")

        Toggle {
            objectName: "export.ballsHurt"
            on: form.settings.ballsHurt
            text: qsTr("Balls hurt")
            onClicked: form.settings.ballsHurt = !on
        }
    }
}
