pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Epicycle

// Finds a command or a preset by its name. They come from the menus, so none can be missing.
Popup {
    id: search

    required property MenuBar menuBar
    property var commands: [] // Each has an `item`, and the `path` of menus to it.
    readonly property var matches: matchesOf(field.text)
    readonly property CommandItem current: matches[list.currentIndex]?.item ?? null

    function commandsIn(menu: Menu, path: string): var {
        let found = [];
        for (let i = 0; i < menu.count; ++i) {
            const item = menu.itemAt(i) as CommandItem;
            if (item?.subMenu)
                found = found.concat(commandsIn(item.subMenu, item.subMenu.title));
            else if (item && !item.isTitle)
                found.push({ item: item, path: path });
        }
        return found;
    }

    function isSame(a: CommandItem, b: CommandItem): bool {
        return (a.action !== null && a.action === b.action) || (a.text === b.text && a.demo !== "" && a.demo === b.demo);
    }

    // What can be done now comes first, and then a name that begins as typed.
    function matchesOf(typed: string): var {
        const wanted = typed.trim().toLowerCase();
        const words = wanted.split(/\s+/);
        const ranks = [[], [], [], []];
        for (const command of commands) {
            const name = command.item.text.toLowerCase();
            const all = [name, command.item.name, command.path, command.item.detail].join(" ").toLowerCase();
            if (words.every(word => all.includes(word)))
                ranks[!command.item.enabled ? 3 : name.startsWith(wanted) ? 0 : name.includes(wanted) ? 1 : 2].push(command);
        }
        return [].concat(...ranks);
    }

    function run(item: CommandItem): void {
        if (!item?.enabled)
            return;
        close();
        if (item.action)
            item.action.trigger();
        else
            item.triggered();
    }

    objectName: "commandSearch"
    parent: T.Overlay.overlay
    x: Math.round((menuBar.width - width) / 2)
    y: 80
    width: 700
    focus: true
    modal: true
    padding: Theme.margin

    T.Overlay.modal: Rectangle {
        color: Theme.faded(Theme.backdrop, 0.4)
    }
    background: Sheet {}

    onAboutToShow: {
        let all = [];
        for (let i = 0; i < menuBar.count; ++i)
            all = all.concat(commandsIn(menuBar.menuAt(i), menuBar.menuAt(i).title.replace("&", "")));
        // Some are in two menus.
        commands = all.filter((command, index) => !all.slice(0, index).some(other => isSame(other.item, command.item)));
        field.clear();
    }
    onClosed: commands = []

    GridLayout {
        anchors.fill: parent
        columnSpacing: Theme.margin
        columns: 2
        rowSpacing: Theme.gap

        TextField {
            id: field

            objectName: "commandName"
            Layout.columnSpan: 2
            Layout.fillWidth: true
            color: Theme.text
            focus: true
            font.pixelSize: Theme.titleFontSize
            placeholderText: qsTr("Find a command or a preset")
            placeholderTextColor: Theme.disabledText
            selectedTextColor: Theme.window
            selectionColor: Theme.accent
            Accessible.name: placeholderText

            background: Rectangle {
                color: Theme.field
                radius: Theme.radius
            }

            Keys.onDownPressed: list.incrementCurrentIndex()
            Keys.onUpPressed: list.decrementCurrentIndex()
            onAccepted: search.run(search.current)
        }
        ListView {
            id: list

            Layout.fillWidth: true
            Layout.preferredHeight: 12 * Theme.rowHeight
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            highlightMoveDuration: 0
            model: search.matches

            ScrollBar.vertical: ThinScrollBar {}
            delegate: CommandItem {
                required property var modelData

                width: list.width - 10
                detail: [modelData.path, modelData.item.detail].filter(part => part !== "").join(" · ")
                enabled: modelData.item.enabled
                focusPolicy: Qt.NoFocus
                highlighted: ListView.isCurrentItem
                text: modelData.item.text
                ticked: modelData.item.ticked
                onClicked: search.run(modelData.item)
            }

            onModelChanged: currentIndex = field.text === "" ? -1 : 0

            Caption {
                anchors.centerIn: parent
                color: Theme.dimText
                text: qsTr("No command has those words. Try fewer.")
                visible: list.count === 0
            }
        }
        Demo {
            Layout.alignment: Qt.AlignTop
            command: search.current?.demo ?? ""
            opacity: command === "" ? 0 : 1
        }
    }
}
