import QtQuick
import Epicycle

// A switch that shows `on`, and leaves changing it to whoever handles the click.
FlatButton {
    id: toggle

    property bool on: false
    property bool mixed: false

    implicitWidth: 42
    flat: true
    Accessible.checked: on
    Accessible.role: Accessible.CheckBox

    contentItem: Item {}

    Rectangle {
        anchors.centerIn: parent
        width: 32
        height: 18
        color: toggle.on ? Theme.accent : Qt.lighter(Theme.line, 1.25)
        radius: 9

        Dot {
            x: toggle.mixed ? 9 : toggle.on ? 16 : 2
            y: 2
            width: 14
            height: 14
            color: toggle.on ? Theme.window : Theme.dimText
        }
    }
}
