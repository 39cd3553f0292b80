import QtQuick
import Epicycle

// An image with its cut, and the buttons that play some of its frames.
Column {
    id: panel

    required property Workspace workspace
    readonly property bool hasPicture: view.frameCount > 0

    spacing: Theme.gap
    topPadding: Theme.gap

    FlipbookView {
        id: view

        objectName: "flipbook"
        width: panel.width
        height: frameCount > 1 ? 150 : 90
        workspace: panel.workspace
        Accessible.name: qsTr("Frames")

        MouseArea {
            anchors.fill: parent
            enabled: view.frameCount > 1
            preventStealing: true
            onPositionChanged: mouse => view.last = view.frameAt(Qt.point(mouse.x, mouse.y))
            onPressed: mouse => view.first = view.last = view.frameAt(Qt.point(mouse.x, mouse.y))
        }
        MouseArea {
            id: anchorArea

            anchors.fill: parent
            cursorShape: Qt.CrossCursor
            hoverEnabled: true
            visible: view.frameCount === 1
            onClicked: mouse => view.setAnchorAt(Qt.point(mouse.x, mouse.y))

            Tip {
                text: qsTr("Click to put the anchor there")
                visible: anchorArea.containsMouse
            }
        }
    }
    Flow {
        width: panel.width
        spacing: Theme.gap
        visible: view.frameCount > 1

        FlatButton {
            objectName: "playFrames"
            text: view.first === view.last ? qsTr("Show frame %1").arg(view.first) : qsTr("Play frames %1 to %2").arg(view.first).arg(view.last)
            tip: qsTr("Adds a clip at the playhead. Drag across the picture to choose the frames.")
            onClicked: view.playRange()
        }
        DropDown {
            entries: () => view.tagEntries()
            text: qsTr("Play a tag")
            visible: view.tags.length > 0
            onChosen: key => view.playTag(Number(key))
        }
    }
}
