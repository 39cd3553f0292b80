pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

Rectangle {
    id: panel

    required property Editor editor
    required property AllActions actions
    required property real headerWidth
    readonly property TimeScale timeScale: editor.timeScale
    readonly property ClipGestures gestures: editor.clipGestures
    readonly property int currentRow: editor.timeline.currentRow

    signal contextMenuRequested

    color: Theme.window

    onCurrentRowChanged: {
        if (currentRow >= 0 && !clipArea.pressed)
            lanes.positionViewAtIndex(currentRow, ListView.Contain);
    }

    Binding {
        property: "width"
        target: panel.timeScale
        value: ruler.width
    }
    TransportBar {
        id: transport

        width: parent.width
        actions: panel.actions.play
        editor: panel.editor
    }
    Rectangle {
        anchors.bottom: parent.bottom
        anchors.top: transport.bottom
        width: panel.headerWidth
        color: Theme.panel

        RowLayout {
            x: Theme.gap
            width: parent.width - 2 * x
            height: ruler.height

            FlatButton {
                objectName: "rulerUnitButton"
                flat: true
                font.pixelSize: Theme.fontSize - 1
                opensMenu: true
                text: unitMenu.names[panel.editor.preferences.rulerUnit]
                textColor: Theme.dimText
                onClicked: unitMenu.open()

                RulerUnitMenu {
                    id: unitMenu

                    y: parent.height
                    preferences: panel.editor.preferences
                }
            }
            IconButton {
                Layout.alignment: Qt.AlignRight
                action: panel.actions.view.fitTimeline
                iconName: "fit"
                textColor: Theme.dimText
            }
        }
    }
    Divider {
        anchors.top: transport.bottom
        width: parent.width
    }
    Ruler {
        id: ruler

        objectName: "ruler"
        x: panel.headerWidth
        y: transport.height + 1
        width: parent.width - x
        height: 34
        timeScale: panel.timeScale
        workspace: panel.editor.workspace
        Accessible.name: qsTr("Playhead")
        Accessible.role: Accessible.Slider

        onMarkerChosen: (index, name, markerX) => {
            markerFlyout.x = markerX;
            markerFlyout.edit(index, name);
        }

        MarkerFlyout {
            id: markerFlyout

            commands: panel.editor.commands
        }
    }
    Divider {
        anchors.top: ruler.bottom
        width: parent.width
    }
    ListView {
        id: lanes

        objectName: "lanes"
        anchors.bottom: parent.bottom
        anchors.top: ruler.bottom
        anchors.topMargin: 2
        width: parent.width
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        currentIndex: -1
        model: panel.editor.timeline
        Accessible.name: qsTr("Timeline")
        Accessible.role: Accessible.List

        ScrollBar.vertical: ThinScrollBar {}
        delegate: Lane {
            width: lanes.width
            headerWidth: panel.headerWidth

            onHeaderClicked: modifiers => {
                lanes.forceActiveFocus();
                panel.editor.outline.select(outlineRow, modifiers);
            }
        }

        // One area for all clips, since their delegates come and go during a drag.
        MouseArea {
            id: clipArea

            objectName: "clipArea"
            parent: lanes.contentItem
            x: panel.headerWidth
            y: lanes.originY
            z: 2
            width: lanes.width - x
            height: Math.max(lanes.height, lanes.contentHeight)
            acceptedButtons: Qt.LeftButton | Qt.RightButton
            cursorShape: panel.gestures.cursor
            hoverEnabled: true
            preventStealing: true

            onCanceled: panel.gestures.cancel()
            onPositionChanged: mouse => {
                if (pressed)
                    panel.gestures.drag(Qt.point(mouse.x, mouse.y), mouse.modifiers);
                else
                    panel.gestures.hover(Qt.point(mouse.x, mouse.y));
            }
            onPressed: mouse => {
                forceActiveFocus();
                panel.gestures.press(Qt.point(mouse.x, mouse.y), mouse.modifiers);
                if (mouse.button === Qt.RightButton) {
                    panel.gestures.cancel();
                    panel.contextMenuRequested();
                }
            }
            onReleased: panel.gestures.release()

            Rectangle {
                x: panel.gestures.box.x
                y: panel.gestures.box.y
                width: panel.gestures.box.width
                height: panel.gestures.box.height
                border.color: Theme.accent
                color: Theme.faded(Theme.accent, 0.12)
            }
        }
    }
    TimelineOverlay {
        anchors.bottom: parent.bottom
        anchors.left: ruler.left
        anchors.right: ruler.right
        anchors.top: ruler.top
        playback: panel.editor.playback
        rulerHeight: ruler.height
        timeScale: panel.timeScale

        Caption {
            anchors.centerIn: parent
            color: Theme.dimText
            text: qsTr("Each node gets a row here, with its actions as clips.")
            visible: lanes.count === 0
        }
    }
}
