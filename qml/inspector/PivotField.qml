import QtQuick
import QtQuick.Layouts
import Epicycle

ColumnLayout {
    id: column

    required property Field field

    spacing: Theme.gap

    ChoiceField {
        Layout.fillWidth: true
        field: column.field
    }
    PairField {
        field: column.field
        visible: field.numbers.length === 2
    }
}
