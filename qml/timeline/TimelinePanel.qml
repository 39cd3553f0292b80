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
    readonly property real foldedHeight: transport.height
    readonly property int currentRow: editor.timeline.currentRow

    signal contextMenuRequested

    function renameClips(): void {
        clipName.x = headerWidth + Theme.margin;
        clipName.y = lanes.y + Math.max(0, currentRow * Theme.laneHeight - lanes.contentY + lanes.originY) - clipName.height;
        clipName.open();
    }

    function showRow(row: int): void {
        lanes.positionViewAtIndex(row, ListView.Contain);
    }

    clip: height <= foldedHeight
    color: Theme.window

    Component.onCompleted: editor.timeline.keyRowAdded.connect(showRow)
    onCurrentRowChanged: {
        if (currentRow < 0 || clipArea.pressed)
            return;
        if (!editor.commands.hasClips)
            showRow(editor.timeline.lastLaneOfNode(currentRow));
        showRow(currentRow);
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
        animationActions: panel.actions.animation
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
            spacing: 0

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
            Item {
                Layout.fillWidth: true
            }

            IconButton {
                action: panel.actions.play.previousKey
                iconName: "previousKey"
                textColor: Theme.dimText
                visible: panel.editor.timeline.hasMarks && panel.headerWidth > 190
            }

            IconButton {
                action: panel.actions.play.nextKey
                iconName: "nextKey"
                textColor: Theme.dimText
                visible: panel.editor.timeline.hasMarks && panel.headerWidth > 190
            }

            IconButton {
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
                if (isKeys)
                    panel.editor.timeline.selectKeys(index);
                else
                    panel.editor.outline.select(outlineRow, modifiers);
            }
            onFoldClicked: {
                const row = index;
                const showsCurve = isKeys && isFolded;
                panel.editor.timeline.toggleFold(row);
                if (showsCurve)
                    panel.showRow(row + panel.editor.timeline.curveLanes - 1);
            }
        }

        ClipArea {
            id: clipArea

            parent: lanes.contentItem
            x: panel.headerWidth
            y: lanes.originY
            z: 2
            width: lanes.width - x
            height: Math.max(lanes.height, lanes.contentHeight)
            gestures: panel.gestures
            onContextMenuRequested: panel.contextMenuRequested()
        }
    }

    ClipNameFlyout {
        id: clipName

        commands: panel.editor.commands
    }

    Connections {
        function onRenameRequested(): void {
            panel.renameClips();
        }

        target: panel.gestures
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

    KeysView {
        anchors.fill: lanes
        anchors.leftMargin: panel.headerWidth
        scrollY: lanes.contentY - lanes.originY
        timeScale: panel.timeScale
        timeline: panel.editor.timeline
        visible: panel.editor.timeline.hasMarks
        workspace: panel.editor.workspace
    }
}
