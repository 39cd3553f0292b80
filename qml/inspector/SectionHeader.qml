import QtQuick
import QtQuick.Layouts
import Epicycle

// A title that folds its section or group, and then sums it up.
FlatButton {
    id: header

    required property Section section
    property bool isGroup: false

    objectName: "fold:" + section.key
    leftPadding: 2
    rightPadding: Theme.gap
    flat: true
    text: section.title
    Accessible.name: (section.folded ? qsTr("Unfold %1") : qsTr("Fold %1")).arg(text)
    onClicked: section.folded = !section.folded

    contentItem: RowLayout {
        spacing: 4

        Icon {
            Layout.preferredHeight: size
            Layout.preferredWidth: size
            color: Theme.dimText
            name: header.section.folded ? "right" : "down"
            size: 16
        }

        Caption {
            Layout.fillWidth: !header.isGroup
            color: header.isGroup ? Theme.dimText : header.section.color
            font.weight: header.isGroup ? Font.Normal : Font.DemiBold
            text: header.text
        }

        Caption {
            objectName: "summary"
            Layout.fillWidth: true
            color: Theme.dimText
            font.pixelSize: Theme.smallFontSize
            horizontalAlignment: Text.AlignRight
            text: header.section.folded ? header.section.summary : ""
            visible: header.isGroup
        }
    }
}
