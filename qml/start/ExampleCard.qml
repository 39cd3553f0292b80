import QtQuick
import QtQuick.Controls.Basic
import Epicycle

AbstractButton {
    id: card

    required property string file
    required property string about

    implicitHeight: picture.height + caption.height + note.height
    focusPolicy: Qt.TabFocus
    hoverEnabled: true
    Accessible.name: text
    Accessible.role: Accessible.Button

    Keys.onReturnPressed: clicked()
    Keys.onShortcutOverride: event => event.accepted = event.key === Qt.Key_Space

    Rectangle {
        id: picture

        width: parent.width
        height: Math.round(0.75 * width)
        border.color: card.hovered || card.visualFocus ? Theme.accent : Theme.line
        color: thumbnail.stageColor
        radius: Theme.radius

        MovingThumbnail {
            id: thumbnail

            anchors.fill: parent
            anchors.margins: 2
            file: card.file
        }
    }
    Caption {
        id: caption

        anchors.top: picture.bottom
        width: parent.width
        height: Theme.rowHeight
        color: card.hovered || card.visualFocus ? Theme.accent : Theme.text
        text: card.text
    }
    Caption {
        id: note

        anchors.top: caption.bottom
        width: parent.width
        color: Theme.dimText
        font.pixelSize: Theme.smallFontSize
        text: card.about
        wrapMode: Text.Wrap
    }
}
