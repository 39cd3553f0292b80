pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// The keys come from the menus, so this list cannot fall behind them.
AppDialog {
    id: dialog

    required property MenuBar menuBar

    function keysIn(menu: Menu): var {
        const lines = [];
        for (let i = 0; i < menu.count; ++i) {
            const item = menu.itemAt(i) as CommandItem;
            if (item && item.detail !== "")
                lines.push([item.name, item.detail]);
        }
        return { title: menu.title.replace("&", ""), lines: lines };
    }

    function listGroups(): var {
        const groups = [];
        for (let i = 0; i < menuBar.count; ++i)
            groups.push(keysIn(menuBar.menuAt(i)));
        // Under the short File menu, where there is room.
        groups.splice(1, 0, {
            title: qsTr("Canvas and timeline"),
            lines: [
                [qsTr("Nudge (Shift: by ten)"), qsTr("Arrows")],
                [qsTr("Cancel a drag or a tool"), qsTr("Esc")],
                [qsTr("Zoom the canvas"), qsTr("Wheel")],
                [qsTr("Pan"), qsTr("Middle drag")],
                [qsTr("Zoom the timeline"), qsTr("Ctrl+wheel")],
                [qsTr("Scroll the timeline"), qsTr("Shift+wheel")],
                [qsTr("Keep to an axis or 15°"), qsTr("Shift+drag")],
                [qsTr("Invert snapping"), qsTr("Ctrl+drag")],
                [qsTr("Scrub a number"), qsTr("Drag its label")]
            ]
        });
        return groups.filter(group => group.lines.length > 0);
    }

    width: Math.min(1212, menuBar.width - 2 * Theme.margin)
    title: qsTr("Shortcuts")

    buttons: FlatButton {
        Layout.minimumWidth: 72
        focus: true
        primary: true
        text: qsTr("Close")
        onClicked: dialog.close()
    }

    onAboutToShow: groups.model = listGroups()

    Flickable {
        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, dialog.menuBar.Window.height - 150)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: flow.height

        ScrollBar.vertical: ThinScrollBar {}

        Flow {
            id: flow

            width: parent.width
            height: dialog.width < 1212 ? implicitHeight : 520
            flow: dialog.width < 1212 ? Flow.LeftToRight : Flow.TopToBottom
            spacing: 18

            Repeater {
                id: groups

                ShortcutGroup {
                    required property var modelData

                    width: dialog.width < 1212 ? 256 : 220
                    lines: modelData.lines
                    title: modelData.title
                }
            }
        }
    }
}
