pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Epicycle

Item {
    id: panel

    required property Editor editor
    required property EditActions actions
    readonly property Item focusedItem: Window.activeFocusItem

    // Tab must not lead to a field that is out of sight.
    onFocusedItemChanged: {
        let ancestor = focusedItem;
        while (ancestor && ancestor !== sections)
            ancestor = ancestor.parent;
        if (!ancestor)
            return;
        const top = focusedItem.mapToItem(sections, 0, 0).y;
        flickable.contentY = Math.min(top, Math.max(flickable.contentY, top + focusedItem.height - flickable.height));
    }

    StatusHint {
        text: qsTr("Drag a number's label to scrub it, or type a sum such as 360/7. Click a title to fold its section.")
        workspace: panel.editor.workspace
    }
    Flickable {
        id: flickable

        objectName: "inspector"
        anchors.fill: parent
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
                    actions: panel.actions
                    section: modelData
                }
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
