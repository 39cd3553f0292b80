import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// Lies over the ruler and the lanes: the playhead, the shade past the project's end, and zooming and scrolling in time.
Item {
    id: overlay

    required property Playback playback
    required property TimeScale timeScale
    required property real rulerHeight

    clip: true

    Rectangle {
        x: Math.max(0, overlay.timeScale.originX + overlay.playback.duration * overlay.timeScale.pixelsPerSecond + 1)
        y: overlay.rulerHeight + 1
        width: Math.max(0, parent.width - x)
        height: parent.height - y
        color: Theme.faded(Theme.backdrop, 0.6)
    }
    Rectangle {
        objectName: "playhead"
        x: Math.round(overlay.timeScale.originX + overlay.playback.time * overlay.timeScale.pixelsPerSecond) - 1
        y: 10
        width: 2
        height: parent.height - y
        color: Theme.warning

        Icon {
            anchors.horizontalCenter: parent.horizontalCenter
            y: -6
            color: Theme.warning
            name: "playhead"
        }
    }
    MouseArea {
        anchors.fill: parent
        acceptedButtons: Qt.MiddleButton
        cursorShape: undefined

        property real lastX: 0

        onPositionChanged: mouse => {
            overlay.timeScale.scrollBy(lastX - mouse.x);
            lastX = mouse.x;
        }
        onPressed: mouse => lastX = mouse.x
        onWheel: wheel => {
            const sideways = Math.abs(wheel.angleDelta.x) > Math.abs(wheel.angleDelta.y);
            if (wheel.modifiers & Qt.ControlModifier)
                overlay.timeScale.zoomAt(wheel.x, Math.pow(1.25, wheel.angleDelta.y / 120));
            else if (sideways || wheel.modifiers & Qt.ShiftModifier)
                overlay.timeScale.scrollBy(-(sideways ? wheel.angleDelta.x : wheel.angleDelta.y) / 2);
            else
                wheel.accepted = false;
        }
    }
    ThinScrollBar {
        anchors.bottom: parent.bottom
        width: parent.width
        orientation: Qt.Horizontal
        policy: ScrollBar.AlwaysOn
        position: overlay.timeScale.scrollPosition
        size: overlay.timeScale.visibleShare
        visible: size < 0.999

        onPositionChanged: {
            if (pressed)
                overlay.timeScale.scrollTo(position);
        }
    }
}
