pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Epicycle

Item {
    id: panel

    required property Editor editor
    required property AllActions actions
    readonly property Item focusedItem: Window.activeFocusItem

    function hasFocusIn(item: Item): bool {
        let ancestor = focusedItem;
        while (ancestor && ancestor !== item)
            ancestor = ancestor.parent;
        return ancestor !== null;
    }

    // Tab must not lead to a field that is out of sight.
    onFocusedItemChanged: {
        if (!hasFocusIn(sections))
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
                model: panel.editor.inspector.allSections

                // Rows are slow to make, so a section is kept while it is hidden, unless it is in use.
                Column {
                    id: slot

                    required property Section modelData
                    readonly property bool isShown: Array.from(panel.editor.inspector.sections).includes(modelData) && modelData.shown
                    property bool isKept: false

                    visible: isShown

                    Component.onCompleted: isKept = isShown
                    onIsShownChanged: isKept = isShown || !(panel.hasFocusIn(slot) || panel.hasFocusIn(T.Overlay.overlay))

                    Repeater {
                        model: slot.isKept ? 1 : 0

                        InspectorSection {
                            width: sections.width
                            editor: panel.editor
                            section: slot.modelData
                        }
                    }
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
