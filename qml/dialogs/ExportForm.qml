pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

ColumnLayout {
    id: form

    required property ExportSettings settings

    component SettingInput: ExportField {
        settings: form.settings
        onFinished: form.forceActiveFocus()
    }

    spacing: Theme.gap

    LabelledRow {
        label: qsTr("Format")

        DropDown {
            objectName: "export.format"
            Layout.fillWidth: true
            entries: () => form.settings.formats()
            mostHeight: 640
            text: form.settings.formatLabel
            onChosen: key => form.settings.chooseFormat(key)
        }
    }
    LabelledRow {
        label: qsTr("Animation")
        visible: form.settings.animationLabel !== "" || form.settings.partLabel !== ""

        DropDown {
            objectName: "export.animation"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            entries: () => form.settings.animations()
            text: form.settings.animationLabel
            visible: text !== ""
            onChosen: key => form.settings.chooseAnimation(key)
        }
        DropDown {
            objectName: "export.part"
            Layout.fillWidth: true
            Layout.preferredWidth: 1
            entries: () => form.settings.parts()
            text: form.settings.partLabel
            visible: text !== ""
            onChosen: key => form.settings.choosePart(key)
        }
    }
    LabelledRow {
        label: qsTr("Only selected")
        visible: form.settings.selectionLabel !== ""

        Toggle {
            objectName: "export.onlySelected"
            on: form.settings.onlySelected
            text: qsTr("Only selected")
            onClicked: form.settings.onlySelected = !on
        }
        Caption {
            Layout.fillWidth: true
            color: Theme.disabledText
            text: form.settings.selectionLabel
        }
    }
    LabelledRow {
        label: qsTr("Size")
        visible: form.settings.hasScale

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
    LabelledRow {
        label: qsTr("Scale")
        visible: form.settings.hasPictures

        SettingInput {
            key: "scale"
            enabled: form.settings.hasScale
            unit: qsTr("%")
            Accessible.name: qsTr("Scale")
        }
        Caption {
            Layout.leftMargin: Theme.margin
            color: Theme.dimText
            text: qsTr("Trim to the art")
        }
        Toggle {
            objectName: "export.trims"
            on: form.settings.trims
            text: qsTr("Trim to the art")
            onClicked: form.settings.trims = !on
        }
    }
    LabelledRow {
        label: qsTr("From, to")
        visible: !form.settings.takesAllAnimations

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
    LabelledRow {
        label: qsTr("Frame rate")
        visible: form.settings.hasPictures

        SettingInput {
            key: "fps"
            enabled: !form.settings.hasFixedRate
            unit: qsTr("fps")
            Accessible.name: qsTr("Frame rate")
        }
    }
    LabelledRow {
        label: qsTr("Transparent")
        visible: form.settings.hasPictures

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
    LabelledRow {
        label: qsTr("Layout")
        visible: form.settings.isSheet

        SettingInput {
            key: "columns"
            placeholderText: qsTr("auto")
            unit: qsTr("across")
            Accessible.name: qsTr("Columns")
        }
        SettingInput {
            key: "padding"
            placeholderText: qsTr("auto")
            unit: qsTr("padding")
            Accessible.name: qsTr("Padding")
        }
        SettingInput {
            key: "extrude"
            unit: qsTr("extrude")
            Accessible.name: qsTr("Extrude")
        }
    }
    LabelledRow {
        label: qsTr("Tolerance")
        visible: form.settings.hasKeyframes

        SettingInput {
            key: "tolerance"
            unit: form.settings.isSrb2 ? qsTr("units") : qsTr("px")
            Accessible.name: qsTr("Keyframe tolerance")
        }
    }
    Srb2Form {
        Layout.fillWidth: true
        settings: form.settings
        visible: form.settings.isSrb2
    }
    Caption {
        objectName: "exportSizes"
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        text: form.settings.sizes
        visible: form.settings.hasKeyframes
        wrapMode: Text.Wrap
    }
    Caption {
        objectName: "exportSummary"
        Layout.fillWidth: true
        color: Theme.dimText
        text: form.settings.summary
        wrapMode: Text.Wrap
    }
}
