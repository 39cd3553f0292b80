import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: row

    required property Field field

    spacing: Theme.gap

    Caption {
        objectName: "fileName"
        Layout.fillWidth: true
        elide: Text.ElideMiddle
        text: row.field.mixed ? qsTr("mixed") : row.field.text || qsTr("None")
    }
    FlatButton {
        text: row.field.key === "source" ? qsTr("Relink…") : qsTr("Choose…")
        onClicked: row.field.browse()
    }
    IconButton {
        iconName: "close"
        iconSize: 16
        text: qsTr("No image")
        textColor: Theme.dimText
        visible: row.field.key === "image" && row.field.text !== ""
        onClicked: row.field.enterText("")
    }
}
