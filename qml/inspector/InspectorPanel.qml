pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Epicycle

Item {
    id: panel

    required property Editor editor
    required property AllActions actions
    readonly property Item focusedItem: Window.activeFocusItem

    // Tab must not lead to a field that is out of sight.
    onFocusedItemChanged: {
        let ancestor = focusedItem;
        while (ancestor && ancestor !== sections)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const itemY = focusedItem.mapToItem(sections, 0, 0).y;
        flickable.contentY = Math.min(itemY, Math.max(flickable.contentY, itemY + focusedItem.height - flickable.height));
    }

    StatusHint {
        text: qsTr("Drag a number's label to scrub it, or type a sum such as 360/7. A diamond adds a key at the playhead.")
        workspace: panel.editor.workspace
    }
    Column {
        id: heading

        x: Theme.margin
        width: parent.width - 2 * x
        bottomPadding: 2
        spacing: 4
        topPadding: Theme.gap

        Caption {
            objectName: "inspectorTitle"
            width: parent.width
            height: Theme.controlHeight
            font.pixelSize: Theme.titleFontSize
            font.weight: Font.DemiBold
            text: panel.editor.inspector.title
        }

        InspectorTabs {
            width: parent.width
            inspector: panel.editor.inspector
            visible: inspector.hasTabs
        }
        Caption {
            objectName: "scopeNote"
            width: parent.width
            color: Theme.dimText
            font.pixelSize: Theme.fontSize - 1
            horizontalAlignment: Text.AlignHCenter
            text: panel.editor.inspector.scopeNote
            visible: text !== ""
        }
    }

    Flickable {
        id: flickable

        objectName: "inspector"
        anchors.fill: parent
        anchors.topMargin: heading.height
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: sections.height

        ScrollBar.vertical: ThinScrollBar {}

        // Positioners, since nested layouts lose track of rows that are made while they are laying out.
        Column {
            id: sections

            width: flickable.width

            Repeater {
                model: panel.editor.inspector.sections

                InspectorSection {
                    required property Section modelData

                    width: sections.width
                    editor: panel.editor
                    section: modelData
                }
            }

            InspectorFooter {
                width: sections.width
                actions: panel.actions
                editor: panel.editor
            }
        }
    }
    Connections {
        function onSectionsChanged(): void {
            flickable.contentY = 0;
        }

        target: panel.editor.inspector
    }
}
