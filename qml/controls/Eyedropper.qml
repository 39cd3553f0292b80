import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T

// Covers the window, unseen, until a click says where to take a colour from.
Popup {
    id: cover

    signal picked(item: Item, at: point)

    parent: T.Overlay.overlay
    width: parent?.width ?? 0
    height: parent?.height ?? 0
    closePolicy: Popup.CloseOnEscape
    dim: false
    focus: true
    modal: true
    padding: 0

    background: null

    MouseArea {
        id: area

        anchors.fill: parent
        cursorShape: Qt.CrossCursor
        onClicked: mouse => {
            cover.picked(area, Qt.point(mouse.x, mouse.y));
            cover.close();
        }
    }
}
