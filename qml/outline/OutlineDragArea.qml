import QtQuick
import Epicycle

// Lies under all of the outline's rows: selects them, and drags the selection to a new place in the tree.
MouseArea {
    id: area

    required property Editor editor
    required property ListView view

    property real pressY: 0
    property real pointerY: 0 // mouseY is announced only after the press has been handled.
    property bool isDragging: false
    property bool selectsOnRelease: false
    readonly property int row: Math.max(0, Math.min(view.count, Math.floor(pointerY / Theme.rowHeight)))
    readonly property int where: {
        const share = pointerY / Theme.rowHeight - row;
        if (share < 0.28 || row === view.count)
            return OutlineModel.Before;
        return share > 0.72 ? OutlineModel.After : OutlineModel.Inside;
    }

    signal contextMenuRequested
    signal renameRequested

    y: view.originY
    z: -1
    width: view.width
    height: Math.max(view.height, view.contentHeight)
    acceptedButtons: Qt.LeftButton | Qt.RightButton
    preventStealing: true

    onCanceled: isDragging = false
    onDoubleClicked: {
        if (row < view.count)
            renameRequested();
    }
    onPositionChanged: mouse => {
        pointerY = mouse.y;
        isDragging = isDragging || (pressedButtons === Qt.LeftButton && Math.abs(pointerY - pressY) > 6);
    }
    onPressed: mouse => {
        view.parent.forceActiveFocus(); // Not the list, in which the arrows would not nudge.
        pressY = pointerY = mouse.y;
        // A selected row may be about to drag the whole selection.
        selectsOnRelease = editor.outline.isSelected(row);
        if (row === view.count)
            editor.commands.selectNone();
        else if (!selectsOnRelease)
            editor.outline.select(row, mouse.modifiers);
        if (mouse.button === Qt.RightButton)
            contextMenuRequested();
    }
    onReleased: mouse => {
        if (isDragging && containsMouse)
            editor.outline.drop(row, where);
        else if (!isDragging && selectsOnRelease && mouse.button === Qt.LeftButton)
            editor.outline.select(row, mouse.modifiers);
        isDragging = false;
    }

    Rectangle {
        parent: area.parent
        y: area.y + (area.row + (area.where === OutlineModel.After ? 1 : 0)) * Theme.rowHeight - (area.where === OutlineModel.Inside ? 0 : 1)
        z: 2
        width: area.width
        height: area.where === OutlineModel.Inside ? Theme.rowHeight : 2
        border.color: Theme.accent
        color: "transparent"
        radius: Theme.radius
        visible: area.isDragging
    }
    Timer {
        readonly property real yInView: area.y + area.pointerY - area.view.contentY

        interval: 60
        repeat: true
        running: area.isDragging && (yInView < 12 || yInView > area.view.height - 12)
        onTriggered: area.view.flick(0, yInView < 12 ? 400 : -400)
    }
}
