import QtQuick
import QtQuick.Controls.Basic
import Epicycle

AbstractButton {
    id: row

    required property string folder

    implicitHeight: 42
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.role: Accessible.Button

    Keys.onReturnPressed: clicked()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    Rectangle {
        anchors.fill: parent
        anchors.leftMargin: -Theme.gap
        anchors.rightMargin: -Theme.gap
        border.color: Theme.accent
        border.width: row.visualFocus ? 1 : 0
        color: row.hovered ? Theme.hover : "transparent"
        radius: Theme.radius
    }
    Column {
        anchors.verticalCenter: parent.verticalCenter
        width: parent.width

        Caption {
            width: parent.width
            text: row.text
        }
        Caption {
            width: parent.width
            color: Theme.dimText
            elide: Text.ElideMiddle
            font.pixelSize: Theme.smallFontSize
            text: row.folder
        }
    }
}
