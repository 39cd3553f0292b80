import QtQuick
import Epicycle

// One area for all clips and keys, since their delegates come and go during a drag.
MouseArea {
    id: area

    required property ClipGestures gestures

    signal contextMenuRequested

    objectName: "clipArea"
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    cursorShape: gestures.cursor
    hoverEnabled: true
    preventStealing: true
    onCanceled: gestures.cancel()
    onDoubleClicked: mouse => {
        if (mouse.button === Qt.LeftButton)
            gestures.doubleClick(Qt.point(mouse.x, mouse.y), mouse.modifiers);
    }
    onPositionChanged: mouse => {
        if (pressed)
            gestures.drag(Qt.point(mouse.x, mouse.y), mouse.modifiers);
        else
            gestures.hover(Qt.point(mouse.x, mouse.y));
    }
    onPressed: mouse => {
        forceActiveFocus();
        gestures.press(Qt.point(mouse.x, mouse.y), mouse.modifiers);
        if (mouse.button === Qt.RightButton) {
            gestures.cancel();
            contextMenuRequested();
        }
    }
    onReleased: gestures.release()

    Rectangle {
        x: area.gestures.box.x
        y: area.gestures.box.y
        width: area.gestures.box.width
        height: area.gestures.box.height
        border.color: Theme.accent
        color: Theme.faded(Theme.accent, 0.12)
    }

    Tip {
        x: area.mouseX + Theme.margin
        y: area.mouseY - height - Theme.margin
        delay: 300
        text: area.gestures.tip
        visible: area.containsMouse && !area.pressed && text !== ""
    }
}
