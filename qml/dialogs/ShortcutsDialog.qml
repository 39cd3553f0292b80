pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// The keys come from the menus, so this list cannot fall behind them.
AppDialog {
    id: dialog

    required property MenuBar menuBar

    function listShortcuts(): var {
        const lines = [
            [qsTr("Nudge (Shift: by ten)"), qsTr("Arrows")],
            [qsTr("Cancel a drag or a tool"), qsTr("Esc")],
            [qsTr("Zoom the canvas"), qsTr("Wheel")],
            [qsTr("Pan"), qsTr("Middle drag")],
            [qsTr("Zoom the timeline"), qsTr("Ctrl+wheel")],
            [qsTr("Scroll the timeline"), qsTr("Shift+wheel")],
            [qsTr("Keep to an axis or 15°"), qsTr("Shift+drag")],
            [qsTr("Invert snapping"), qsTr("Ctrl+drag")],
            [qsTr("Scrub a number"), qsTr("Drag its label")]
        ];
        for (let m = 0; m < menuBar.count; ++m) {
            const menu = menuBar.menuAt(m);
            for (let i = 0; i < menu.count; ++i) {
                const item = menu.itemAt(i) as CommandItem;
                if (item && item.detail !== "")
                    lines.push([item.text, item.detail]);
            }
        }
        return lines;
    }

    width: 940
    title: qsTr("Shortcuts")

    buttons: FlatButton {
        Layout.minimumWidth: 72
        focus: true
        primary: true
        text: qsTr("Close")
        onClicked: dialog.close()
    }

    onAboutToShow: lines.model = listShortcuts()

    GridLayout {
        columnSpacing: 36
        flow: GridLayout.TopToBottom
        rowSpacing: 6
        rows: Math.max(1, Math.ceil(lines.count / 3))

        Repeater {
            id: lines

            RowLayout {
                id: line

                required property var modelData

                Layout.preferredWidth: 300

                Caption {
                    Layout.fillWidth: true
                    text: line.modelData[0]
                }
                Caption {
                    color: Theme.accent
                    text: line.modelData[1]
                }
            }
        }
    }
}
