import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// A button with any of a coloured dot, an icon, text and a drop-down arrow.
AbstractButton {
    id: button

    property string iconName
    property int iconSize: Theme.iconSize
    property color dotColor: "transparent"
    property bool showsText: true
    property bool opensMenu: false
    property bool alignsLeft: false
    property real radius: Theme.radius
    property bool flat: false
    property bool primary: false
    property bool highlighted: checked
    property string tip: showsText ? "" : text
    property string demo // The command that its tip shows in motion.
    property color textColor: !enabled ? Theme.disabledText : primary ? Theme.window : highlighted ? Theme.accent : Theme.text
    property bool hasBeenPressed: false // Since the pointer came, so that its tip does not come back.
    readonly property string keys: action ? InputHelper.shortcutText(action.shortcut) : ""

    implicitWidth: Math.max(implicitHeight, implicitContentWidth + leftPadding + rightPadding)
    implicitHeight: Theme.controlHeight
    leftPadding: showsText ? (alignsLeft ? 8 : 10) : 0
    rightPadding: opensMenu ? 4 : leftPadding
    focusPolicy: Qt.TabFocus
    font.pixelSize: Theme.fontSize
    hoverEnabled: true
    Accessible.name: text
    Accessible.role: Accessible.Button

    // Space plays, except on a button that was reached by Tab.
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space && button.visualFocus
    Keys.onReturnPressed: {
        if (action)
            action.trigger();
        else
            clicked();
    }

    onHoveredChanged: hasBeenPressed = false
    onPressed: hasBeenPressed = true

    background: Rectangle {
        border.color: button.primary ? Theme.text : Theme.accent
        border.width: button.visualFocus ? 1 : 0
        color: {
            if (button.primary && button.enabled)
                return button.hovered ? Qt.lighter(Theme.accent, 1.12) : Theme.accent;
            if (button.highlighted)
                return Theme.selected;
            if (button.enabled && (button.hovered || button.down))
                return Theme.hover;
            return button.flat ? "transparent" : Theme.field;
        }
        radius: button.radius
    }
    contentItem: RowLayout {
        spacing: button.opensMenu && button.dotColor.a === 0 ? 2 : Theme.gap

        Dot {
            color: button.dotColor
            visible: button.dotColor.a > 0
        }
        Icon {
            Layout.alignment: Qt.AlignCenter
            Layout.fillWidth: !button.showsText
            Layout.preferredHeight: size
            Layout.preferredWidth: size
            color: button.textColor
            name: button.iconName
            size: button.iconSize
            visible: name !== ""
        }
        Caption {
            Layout.fillWidth: true
            color: button.textColor
            font.pixelSize: button.font.pixelSize
            font.weight: button.primary ? Font.DemiBold : Font.Normal
            horizontalAlignment: button.alignsLeft ? Text.AlignLeft : Text.AlignHCenter
            text: button.text
            visible: button.showsText
        }
        Icon {
            Layout.preferredHeight: size
            Layout.preferredWidth: size
            color: Theme.dimText
            name: "down"
            size: 16
            visible: button.opensMenu
        }
    }

    Tip {
        demo: button.demo
        text: button.keys === "" ? button.tip : qsTr("%1 (%2)").arg(button.tip).arg(button.keys)
        visible: button.hovered && !button.hasBeenPressed && button.tip !== ""
    }
}
