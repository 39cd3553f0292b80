pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

ColumnLayout {
    id: form

    required property ExportSettings settings

    component RowLabel: Caption {
        Layout.preferredWidth: Theme.labelWidth
        color: Theme.dimText
    }
    component SettingInput: InputField {
        required property string key

        objectName: "export." + key
        Layout.fillWidth: true
        value: form.settings.texts[key]
        onEntered: text => form.settings.enter(key, text)
        onFinished: form.forceActiveFocus()
    }

    spacing: Theme.gap

    RowLayout {
        RowLabel { text: qsTr("Format") }
        DropDown {
            objectName: "export.format"
            Layout.fillWidth: true
            entries: () => form.settings.formats()
            text: form.settings.formatLabel
            onChosen: key => form.settings.chooseFormat(key)
        }
    }
    RowLayout {
        visible: form.settings.hasPictures

        RowLabel { text: qsTr("Size") }
        SettingInput {
            key: "width"
            unit: qsTr("w")
            Accessible.name: qsTr("Width")
        }
        SettingInput {
            key: "height"
            unit: qsTr("h")
            Accessible.name: qsTr("Height")
        }
    }
    RowLayout {
        visible: form.settings.hasPictures

        RowLabel { text: qsTr("Scale") }
        SettingInput {
            key: "scale"
            unit: qsTr("%")
            Accessible.name: qsTr("Scale")
        }
    }
    RowLayout {
        RowLabel { text: qsTr("From, to") }
        SettingInput {
            key: "from"
            unit: qsTr("s")
            Accessible.name: qsTr("From")
        }
        SettingInput {
            key: "to"
            unit: qsTr("s")
            Accessible.name: qsTr("To")
        }
    }
    RowLayout {
        visible: form.settings.hasPictures

        RowLabel { text: qsTr("Frame rate") }
        SettingInput {
            key: "fps"
            unit: qsTr("fps")
            Accessible.name: qsTr("Frame rate")
        }
    }
    RowLayout {
        visible: form.settings.hasPictures

        RowLabel { text: qsTr("Transparent") }
        Toggle {
            objectName: "export.transparent"
            enabled: form.settings.hasTransparency
            on: form.settings.transparent
            text: qsTr("Transparent")
            onClicked: form.settings.transparent = !on
        }
        Caption {
            Layout.fillWidth: true
            color: Theme.disabledText
            text: form.settings.hasTransparency ? "" : qsTr("not in this format")
        }
    }
    RowLayout {
        visible: form.settings.hasKeyframes

        RowLabel { text: qsTr("Tolerance") }
        SettingInput {
            key: "tolerance"
            unit: form.settings.isSrb2 ? qsTr("units") : qsTr("px")
            Accessible.name: qsTr("Keyframe tolerance")
        }
    }
    RowLayout {
        visible: form.settings.isSrb2

        RowLabel { text: qsTr("Prefix") }
        SettingInput {
            key: "prefix"
            placeholderText: qsTr("From the file's name")
            Accessible.name: qsTr("Name prefix")
        }
    }
    RowLayout {
        visible: form.settings.isSrb2

        RowLabel { text: qsTr("Thing number") }
        SettingInput {
            key: "thing"
            Accessible.name: qsTr("Thing number")
        }
    }
    RowLayout {
        visible: form.settings.isSrb2

        RowLabel { text: qsTr("Balls hurt") }
        Toggle {
            objectName: "export.ballsHurt"
            on: form.settings.ballsHurt
            text: qsTr("Balls hurt")
            onClicked: form.settings.ballsHurt = !on
        }
    }
    Caption {
        objectName: "exportSummary"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        color: Theme.dimText
        text: form.settings.summary
        wrapMode: Text.Wrap
    }
}
