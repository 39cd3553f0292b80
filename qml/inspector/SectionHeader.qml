import QtQuick
import QtQuick.Layouts
import Epicycle

// A section's title, which folds it, and an action's buttons.
RowLayout {
    id: header

    required property Section section
    required property EditActions actions
    readonly property bool isAction: section.key === "action"
    readonly property bool folds: section.key !== "project"

    spacing: 0

    IconButton {
        objectName: "fold:" + header.section.key
        Layout.leftMargin: -Theme.gap
        Layout.preferredWidth: 22
        iconName: header.section.folded ? "right" : "down"
        iconSize: 16
        text: header.section.folded ? qsTr("Unfold this section") : qsTr("Fold this section")
        textColor: Theme.dimText
        visible: header.folds
        onClicked: header.section.folded = !header.section.folded
    }
    Caption {
        Layout.fillWidth: true
        Layout.preferredHeight: Theme.controlHeight
        color: header.isAction ? header.section.color : Theme.text
        font.pixelSize: header.section.key === "node" || !header.folds ? Theme.titleFontSize : Theme.fontSize
        font.weight: Font.DemiBold
        text: header.section.title

        MouseArea {
            anchors.fill: parent
            enabled: header.folds
            onClicked: header.section.folded = !header.section.folded
        }
    }
    ActionButtons {
        actions: header.actions
        form: header.section.form
        visible: header.isAction
    }
}
