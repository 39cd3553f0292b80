import QtQuick
import Epicycle

// An area with a knob, whose place runs from 0 to 1 across and down.
MouseArea {
    id: pad

    required property point knob

    signal moved(across: real, down: real)
    signal finished

    function follow(): void {
        moved(Math.max(0, Math.min(1, mouseX / width)), Math.max(0, Math.min(1, mouseY / height)));
    }

    preventStealing: true
    Accessible.role: Accessible.Slider

    onCanceled: finished()
    onPositionChanged: follow()
    onPressed: follow()
    onReleased: finished()

    Dot {
        x: pad.knob.x * pad.width - width / 2
        y: pad.knob.y * pad.height - height / 2
        z: 1
        width: 14
        height: 14
        border.color: Theme.text
        border.width: 2
        color: Theme.faded(Theme.window, 0.3)
    }
}
