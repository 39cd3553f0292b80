import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: row

    required property Field field

    Toggle {
        Layout.leftMargin: -4
        mixed: row.field.mixed
        on: row.field.flag
        text: row.field.label
        onClicked: row.field.setFlag(!on)
    }
}
