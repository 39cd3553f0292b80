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
    component NumberInput: InputField {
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
        RowLabel { text: qsTr("Size") }
        NumberInput {
            key: "width"
            unit: qsTr("w")
            Accessible.name: qsTr("Width")
        }
        NumberInput {
            key: "height"
            unit: qsTr("h")
            Accessible.name: qsTr("Height")
        }
    }
    RowLayout {
        RowLabel { text: qsTr("Scale") }
        NumberInput {
            key: "scale"
            unit: qsTr("%")
            Accessible.name: qsTr("Scale")
        }
    }
    RowLayout {
        RowLabel { text: qsTr("From, to") }
        NumberInput {
            key: "from"
            unit: qsTr("s")
            Accessible.name: qsTr("From")
        }
        NumberInput {
            key: "to"
            unit: qsTr("s")
            Accessible.name: qsTr("To")
        }
    }
    RowLayout {
        RowLabel { text: qsTr("Frame rate") }
        NumberInput {
            key: "fps"
            unit: qsTr("fps")
            Accessible.name: qsTr("Frame rate")
        }
    }
    RowLayout {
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
        NumberInput {
            key: "tolerance"
            unit: qsTr("px")
            Accessible.name: qsTr("Keyframe tolerance")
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
