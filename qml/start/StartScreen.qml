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
    property real seconds

    signal finished

    objectName: "startScreen"
    color: Theme.window

    NumberAnimation on seconds {
        duration: 3600 * 1000
        from: 0
        loops: Animation.Infinite
        running: screen.visible && screen.Window.active
        to: 3600
    }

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

        width: 300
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

        Column {
            id: examples

            x: screen.padding
            y: screen.padding
            width: screen.width - side.width - 2 * screen.padding
            spacing: Theme.margin

            Caption {
                font.pixelSize: Theme.titleFontSize
                font.weight: Font.DemiBold
                text: qsTr("Start from an example")
            }
            Grid {
                id: grid

                columnSpacing: 20
                columns: examples.width > 1500 ? 6 : 4
                rowSpacing: Theme.margin

                Repeater {
                    model: screen.visible ? screen.editor.files.examples : []

                    ExampleCard {
                        required property entry modelData

                        width: Math.floor((examples.width + grid.columnSpacing) / grid.columns) - grid.columnSpacing
                        file: modelData.key
                        seconds: screen.seconds
                        text: modelData.label
                        onClicked: screen.editor.files.open(file)
                    }
                }
            }
        }
    }
}
