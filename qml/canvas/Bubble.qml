import QtQuick
import Epicycle

// A short message that floats over the canvas.
Sheet {
    id: bubble

    property string text
    property color textColor: Theme.text
    property real maximumWidth: 400

    width: caption.width + 2 * 10
    height: caption.height + 2 * 6
    color: Theme.field
    visible: text !== ""

    Caption {
        id: caption

        anchors.centerIn: parent
        width: Math.min(implicitWidth, bubble.maximumWidth - 2 * 10)
        color: bubble.textColor
        horizontalAlignment: Text.AlignHCenter
        text: bubble.text
        wrapMode: Text.Wrap
    }
}
