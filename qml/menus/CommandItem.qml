pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

MenuItem {
    id: item

    property string name: text // For lists of commands, where the text would say too much.
    property string detail: action ? InputHelper.shortcutText(action.shortcut) : ""
    property bool ticked: checked
    property bool isTitle: false // Of the lines that follow.
    property string demo // The command to show in motion beside it.

    // Measured here, since a closed menu's layouts are not kept up to date.
    implicitWidth: metrics.advanceWidth(text) + Math.min(260, metrics.advanceWidth(detail)) + (subMenu ? 92 : 72)
    implicitHeight: Theme.rowHeight
    leftPadding: 6
    rightPadding: 10
    verticalPadding: 0
    arrow: null
    indicator: null

    background: Rectangle {
        color: item.highlighted ? Theme.selected : "transparent"
        radius: Theme.radius
    }
    contentItem: RowLayout {
        spacing: 4

        Icon {
            Layout.preferredHeight: size
            Layout.preferredWidth: size
            color: Theme.accent
            name: item.ticked ? "check" : ""
            size: 16
        }
        Caption {
            Layout.fillWidth: true
            Layout.rightMargin: 24
            color: item.enabled ? Theme.text : Theme.disabledText
            text: item.text
        }
        Caption {
            Layout.maximumWidth: 260
            color: item.enabled ? Theme.dimText : Theme.disabledText
            elide: Text.ElideLeft
            text: item.detail
        }
        Icon {
            Layout.preferredHeight: size
            Layout.preferredWidth: size
            color: Theme.dimText
            name: "right"
            size: 16
            visible: item.subMenu !== null
        }
    }

    Repeater {
        model: item.highlighted && item.demo !== "" && item.menu?.visible ? 1 : 0

        Item {
            width: item.width // Where there is no room, the tip flips to the other side of this.

            Tip {
                x: item.width + 8
                y: -4
                closePolicy: Popup.NoAutoClose
                delay: 0
                demo: item.demo
                visible: true
            }
        }
    }
    FontMetrics {
        id: metrics

        font.pixelSize: Theme.fontSize
    }
}
