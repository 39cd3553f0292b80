pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

Item {
    id: panel

    required property Editor editor
    readonly property OutlineModel outline: editor.outline
    readonly property int currentRow: outline.currentRow
    readonly property bool isUnderHint: editor.firstSteps.hint === FirstSteps.AddPlanet || editor.firstSteps.hint === FirstSteps.AddMoon
    property int renamedRow: -1

    signal contextMenuRequested

    function renameCurrent(): void {
        list.positionViewAtIndex(currentRow, ListView.Contain);
        renamedRow = currentRow;
    }

    onCurrentRowChanged: {
        if (currentRow >= 0)
            list.positionViewAtIndex(currentRow, ListView.Contain);
    }

    StatusHint {
        text: qsTr("Drag a row to reorder it, or onto another to make it a child. Double-click to rename.")
        workspace: panel.editor.workspace
    }
    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: Theme.margin
        spacing: Theme.gap

        Caption {
            Layout.leftMargin: Theme.gap
            color: Theme.dimText
            font.weight: Font.DemiBold
            opacity: panel.isUnderHint ? 0 : 1
            text: qsTr("Scene")
        }
        InputField {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            Layout.rightMargin: Theme.gap
            placeholderText: qsTr("Filter")
            value: panel.outline.filter
            Accessible.name: qsTr("Filter")

            onTextEdited: panel.outline.filter = text
        }
        ListView {
            id: list

            objectName: "outline"
            Layout.fillHeight: true
            Layout.fillWidth: true
            activeFocusOnTab: true
            boundsBehavior: Flickable.StopAtBounds
            clip: true
            currentIndex: -1
            keyNavigationEnabled: false
            model: panel.outline
            Accessible.name: qsTr("Scene")
            Accessible.role: Accessible.Tree

            ScrollBar.vertical: ThinScrollBar {}
            delegate: OutlineRow {
                width: list.width
                border.color: Theme.accent
                border.width: list.activeFocus && index === panel.currentRow ? 1 : 0
                isRenaming: index === panel.renamedRow
                outline: panel.outline

                onRenamingFinished: renameTimer.start()
            }

            Keys.onDownPressed: event => panel.outline.select(panel.currentRow + 1, event.modifiers)
            Keys.onLeftPressed: panel.outline.setExpanded(panel.currentRow, false)
            Keys.onRightPressed: panel.outline.setExpanded(panel.currentRow, true)
            Keys.onShortcutOverride: event => event.accepted = [Qt.Key_Up, Qt.Key_Down, Qt.Key_Left, Qt.Key_Right].includes(event.key)
            Keys.onUpPressed: event => panel.outline.select(panel.currentRow - 1, event.modifiers)

            OutlineDragArea {
                parent: list.contentItem
                editor: panel.editor
                view: list

                onContextMenuRequested: panel.contextMenuRequested()
                onRenameRequested: panel.renameCurrent()
            }
            Caption {
                x: Theme.gap
                y: Theme.gap
                width: parent.width - 2 * x
                color: Theme.dimText
                text: panel.outline.filter === "" ? qsTr("The shapes that you add are listed here.") : qsTr("No name has that in it.")
                visible: list.count === 0
                wrapMode: Text.Wrap
            }
        }
    }

    // The field must finish entering its text before it goes.
    Timer {
        id: renameTimer

        interval: 0
        onTriggered: {
            panel.renamedRow = -1;
            if (list.activeFocus)
                list.parent.forceActiveFocus();
        }
    }
}
