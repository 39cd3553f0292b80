import QtQuick
import QtQuick.Controls.Basic
import Epicycle

ToolTip {
    id: tip

    delay: 600
    padding: Theme.gap
    width: Math.min(implicitWidth, 320)

    background: Rectangle {
        border.color: Theme.line
        color: Theme.window
        radius: Theme.radius
    }
    contentItem: Caption {
        text: tip.text
        wrapMode: Text.Wrap
    }
}
