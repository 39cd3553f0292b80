import QtQuick
import QtQuick.Layouts
import Epicycle

// A speed, with a choice of units.
RowLayout {
    id: row

    required property Field field

    spacing: 2

    NumberField {
        field: row.field
        unit: ""
    }

    DropDown {
        entries: () => row.field.choices()
        font.pixelSize: Theme.smallFontSize
        text: row.field.unit
        textColor: Theme.dimText
        Accessible.name: qsTr("Speed unit")
        onChosen: key => row.field.choose(key)
    }
}
