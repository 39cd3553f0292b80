import QtQuick
import QtQuick.Controls.Basic
import Epicycle

ScrollBar {
    id: bar

    minimumSize: 0.05
    padding: 2
    visible: size < 1

    contentItem: Rectangle {
        implicitWidth: 6
        implicitHeight: 6
        color: bar.pressed || bar.hovered ? Theme.dimText : Theme.faded(Theme.dimText, 0.35)
        radius: 3
    }
}
