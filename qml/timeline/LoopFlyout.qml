pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// Lists the nodes that miss their starts, and the fixes.
Flyout {
    id: flyout

    required property Diagnostics diagnostics

    width: 440
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside
    padding: Theme.margin

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Caption {
            font.weight: Font.DemiBold
            text: qsTr("The end does not meet the start")
        }
        EntryList {
            Layout.fillWidth: true
            Layout.maximumHeight: 4.5 * Theme.rowHeight
            currentIndex: -1
            focus: false
            model: flyout.diagnostics.seams
            onChosen: id => flyout.diagnostics.revealNode(id)
        }
        Divider {
            Layout.fillWidth: true
        }
        RowLayout {
            spacing: Theme.margin
            visible: flyout.diagnostics.isFindingFixes

            Caption {
                Layout.fillWidth: true
                color: Theme.dimText
                text: qsTr("Looking for ways to close it…")
            }
            FlatButton {
                objectName: "cancelLoopFixes"
                text: qsTr("Cancel")
                onClicked: flyout.close()
            }
        }
        Repeater {
            id: fixes

            model: flyout.diagnostics.fixes

            RowLayout {
                id: fix

                required property entry modelData
                required property int index

                spacing: Theme.margin

                Caption {
                    Layout.fillWidth: true
                    text: fix.modelData.label
                    wrapMode: Text.Wrap
                }
                FlatButton {
                    objectName: "loopFix" + fix.index
                    primary: fix.index === 0
                    text: qsTr("Apply")
                    Accessible.description: fix.modelData.label

                    Component.onCompleted: {
                        if (primary)
                            forceActiveFocus();
                    }
                    onClicked: flyout.diagnostics.applyLoopFix(fix.index)
                }
            }
        }
        Caption {
            Layout.fillWidth: true
            color: Theme.dimText
            text: qsTr("No small change closes it. Give each node above an action that brings it back to where it began, or make its actions run to the end. For something that plays once, switch Loops off.")
            visible: fixes.count === 0 && !flyout.diagnostics.isFindingFixes
            wrapMode: Text.Wrap
        }
    }

    Connections {
        function onFixesOutdated(): void {
            flyout.close();
        }

        target: flyout.diagnostics
    }

    onAboutToShow: diagnostics.findFixes()
    onClosed: diagnostics.cancelFixes()
}
