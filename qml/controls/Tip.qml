pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

ToolTip {
    id: tip

    property string demo // The command to show in motion.

    delay: demo === "" ? 600 : 250
    padding: Theme.gap
    width: demo === "" ? Math.min(implicitWidth, 320) : 200 + 2 * padding

    background: Rectangle {
        border.color: Theme.line
        color: Theme.window
        radius: Theme.radius
    }
    contentItem: ColumnLayout {
        Repeater {
            model: tip.visible && tip.demo !== "" ? 1 : 0

            Demo {
                command: tip.demo
            }
        }
        Caption {
            Layout.fillWidth: true
            text: tip.text
            visible: text !== ""
            wrapMode: Text.Wrap
        }
    }
}
