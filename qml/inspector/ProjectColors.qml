import QtQuick
import QtQuick.Layouts
import Epicycle

// The colours that the project uses. Changing one changes it everywhere.
Item {
    id: root

    required property Workspace workspace
    property color original // As it was before this drag.
    property color shown

    function refresh(): void {
        if (visible)
            swatches.colors = book.projectColors();
    }

    implicitHeight: swatches.height

    Component.onCompleted: refresh()
    onVisibleChanged: refresh()

    ColorPalette {
        id: book

        workspace: root.workspace
    }
    Swatches {
        id: swatches

        objectName: "projectColor"
        width: root.width
        side: 24
        topPadding: Theme.gap
        title: qsTr("Colours: click one to change it everywhere")
        onChosen: color => {
            root.original = color;
            root.shown = color;
            picker.showSwatches();
            flyout.open();
        }
    }
    Flyout {
        id: flyout

        x: -width - 2 * Theme.margin
        y: 0
        closePolicy: Flyout.CloseOnEscape | Flyout.CloseOnPressOutside
        padding: Theme.margin

        ColumnLayout {
            spacing: 10

            ColorPicker {
                id: picker

                color: root.shown
                colors: book
                hasAlpha: false

                onDragged: color => {
                    root.shown = color;
                    book.replace(root.original, color);
                }
                onFinished: {
                    book.finishReplacing();
                    root.original = root.shown;
                }
            }
            InputField {
                objectName: "typedColor"
                Layout.fillWidth: true
                value: root.shown.toString()
                Accessible.name: qsTr("Colour")
                onEntered: text => root.shown = root.original = book.replaceByTyped(root.original, text)
            }
        }
    }
    Connections {
        function onProjectSettled(): void {
            root.refresh();
        }

        target: root.workspace
    }
}
