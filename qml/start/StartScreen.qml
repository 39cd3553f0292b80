pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// Stands in for the panels until there is something to work on.
Rectangle {
    id: screen

    required property Editor editor
    required property FileActions actions
    readonly property int padding: 32

    signal finished

    objectName: "startScreen"
    color: Theme.window

    Connections {
        function onStatusChanged(): void {
            screen.finished();
        }

        target: screen.editor.files
    }
    Connections {
        function onToolChanged(): void {
            screen.finished();
        }

        target: screen.editor.workspace
    }
    DropArea {
        anchors.fill: parent

        onDropped: drop => {
            if (!drop.hasUrls)
                return;
            drop.accept(Qt.CopyAction);
            screen.editor.dropFiles(drop.urls, Qt.point(0, 0));
        }
    }
    Rectangle {
        id: side

        width: screen.width < 1100 ? 260 : 300
        height: parent.height
        clip: true
        color: Theme.panel

        Column {
            x: screen.padding
            y: screen.padding
            width: parent.width - 2 * screen.padding
            spacing: Theme.gap

            Row {
                spacing: Theme.margin

                Icon {
                    name: "epicycle"
                    size: 44
                }
                Caption {
                    height: 44
                    font.pixelSize: 24
                    font.weight: Font.DemiBold
                    text: qsTr("Epicycle")
                }
            }
            Caption {
                width: parent.width
                bottomPadding: Theme.margin
                topPadding: Theme.gap
                color: Theme.dimText
                text: qsTr("Make things circle other things, and take them into your game or site.")
                wrapMode: Text.Wrap
            }
            FlatButton {
                width: parent.width
                height: 34
                action: screen.actions.startNew
                primary: true
                text: qsTr("New project")
            }
            MenuButton {
                width: parent.width
                height: 34
                text: qsTr("New of another size")
                menu: EntryMenu {
                    entries: screen.editor.files.stageSizes
                    onChosen: size => screen.editor.files.startNew(size)
                }
            }
            FlatButton {
                width: parent.width
                height: 34
                action: screen.actions.open
            }
            Caption {
                topPadding: 2 * Theme.margin
                font.weight: Font.DemiBold
                text: qsTr("Recent")
            }
            Caption {
                color: Theme.dimText
                text: qsTr("What you save is listed here.")
                visible: screen.editor.files.recent.length === 0
            }
            Column {
                width: parent.width

                Repeater {
                    model: screen.editor.files.recent

                    RecentFile {
                        required property entry modelData

                        width: side.width - 2 * screen.padding
                        folder: modelData.detail
                        text: modelData.label
                        onClicked: screen.editor.files.open(modelData.key)
                    }
                }
            }
        }
    }
    Flickable {
        anchors.fill: parent
        anchors.leftMargin: side.width
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: examples.height + 2 * screen.padding

        ScrollBar.vertical: ThinScrollBar {}

        GalleryGrid {
            id: examples

            x: screen.padding
            y: screen.padding / 2
            width: screen.width - side.width - 2 * screen.padding
            entries: screen.visible ? screen.editor.files.examples : []
            onChosen: file => screen.editor.files.open(file)
        }
    }
}
