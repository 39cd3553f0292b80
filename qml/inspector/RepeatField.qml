import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: row

    required property Field field

    spacing: Theme.gap

    NumberField {
        field: row.field
    }
    FlatButton {
        Layout.fillWidth: true
        Layout.preferredWidth: 60
        highlighted: row.field.flag
        text: qsTr("Forever")
        onClicked: row.field.setFlag(!highlighted)
    }
}
