import QtQuick
import QtQuick.Layouts
import Epicycle

RowLayout {
    id: pair

    required property Field field

    spacing: Theme.gap

    NumberField {
        field: pair.field
        unit: pair.field.unit === "%" ? qsTr("% x") : qsTr("x")
        Accessible.name: qsTr("%1 x").arg(field.label)
    }
    NumberField {
        component: 1
        field: pair.field
        unit: pair.field.unit === "%" ? qsTr("% y") : qsTr("y")
        Accessible.name: qsTr("%1 y").arg(field.label)
    }
}
