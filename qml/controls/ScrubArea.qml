import QtQuick

// Turns a sideways drag into a number of steps: one a pixel, ten with Shift, a tenth with Ctrl.
MouseArea {
    property real pressX: 0

    signal scrubbed(steps: real)
    signal finished

    cursorShape: enabled ? Qt.SizeHorCursor : Qt.ArrowCursor
    preventStealing: true

    onCanceled: finished()
    onPositionChanged: mouse => {
        if (!pressed)
            return;
        const pace = mouse.modifiers & Qt.ShiftModifier ? 10 : mouse.modifiers & Qt.ControlModifier ? 0.1 : 1;
        scrubbed(Math.round(mouse.x - pressX) * pace);
    }
    onPressed: mouse => {
        forceActiveFocus();
        pressX = mouse.x;
    }
    onReleased: finished()
}
