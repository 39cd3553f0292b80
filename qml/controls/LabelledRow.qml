import QtQuick
import QtQuick.Layouts
import Epicycle

// A line of a form: a label, and then its children.
RowLayout {
    id: row

    required property string label

    Caption {
        Layout.preferredWidth: Theme.labelWidth
        color: Theme.dimText
        text: row.label
    }
}
