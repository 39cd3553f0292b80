import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// A command, with an arrow beside it for a menu of its other forms.
Row {
    id: row

    required property Menu menu
    property alias action: main.action
    property alias dotColor: main.dotColor
    property alias highlighted: main.highlighted
    property alias tip: main.tip
    property alias demo: main.demo

    spacing: 1

    FlatButton {
        id: main

        rightPadding: 8
    }
    IconButton {
        width: 20
        flat: false
        iconName: "down"
        iconSize: 16
        text: row.menu.title
        textColor: Theme.dimText
        onClicked: row.menu.popup(row, 0, row.height + 4)
    }
}
