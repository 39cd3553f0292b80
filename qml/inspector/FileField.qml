import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: row

    required property Field field

    spacing: Theme.gap

    Caption {
        Layout.fillWidth: true
        elide: Text.ElideMiddle
        text: row.field.text || qsTr("None")
    }
    FlatButton {
        text: qsTr("Relink…")
        onClicked: row.field.browse()
    }
}
