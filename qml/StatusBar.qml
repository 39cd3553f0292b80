import QtQuick
import QtQuick.Layouts
import Epicycle

Item {
    id: bar

    required property Editor editor
    required property ViewActions actions
    readonly property int problemCount: editor.diagnostics.problems.length

    component PanelButton: IconButton {
        implicitHeight: 22
        highlighted: false
        iconSize: 16
        textColor: checked ? Theme.dimText : Theme.accent
        tip: (checked ? qsTr("Fold the %1") : qsTr("Unfold the %1")).arg(text.toLowerCase())
    }

    objectName: "statusBar"
    implicitHeight: 26

    Divider {
        width: parent.width
    }
    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.margin
        anchors.rightMargin: 4
        anchors.topMargin: 1
        spacing: 2

        Caption {
            objectName: "hint"
            Layout.fillWidth: true
            color: Theme.dimText
            font.pixelSize: Theme.fontSize - 1
            text: bar.editor.workspace.prompt || bar.editor.workspace.hint
        }
        Caption {
            objectName: "lastChange"
            Layout.maximumWidth: 260
            Layout.rightMargin: Theme.margin
            color: bar.editor.animations.wasSceneChanged ? Theme.warning : Theme.accent
            font.pixelSize: Theme.fontSize - 1
            text: bar.editor.animations.lastChange
            visible: text !== ""
        }
        Caption {
            Layout.preferredHeight: 22
            color: Theme.dimText
            font.pixelSize: Theme.fontSize - 1
            text: bar.editor.diagnostics.objectCount === 1 ? qsTr("1 object") : qsTr("%L1 objects").arg(bar.editor.diagnostics.objectCount)
        }
        FlatButton {
            objectName: "problemsButton"
            implicitHeight: 22
            enabled: bar.problemCount > 0
            flat: true
            font.pixelSize: Theme.fontSize - 1
            iconName: enabled ? "warning" : ""
            iconSize: 14
            text: [qsTr("No problems"), qsTr("1 problem")][bar.problemCount] ?? qsTr("%1 problems").arg(bar.problemCount)
            textColor: enabled ? Theme.warning : Theme.dimText
            onClicked: flyout.toggle()

            Flyout {
                id: flyout

                x: parent.width - width
                y: -height - 6
                width: 420

                contentItem: EntryList {
                    currentIndex: -1
                    model: bar.editor.diagnostics.problems
                    stacksDetail: true

                    onButtonClicked: index => {
                        flyout.close();
                        bar.editor.diagnostics.mendProblem(index);
                    }
                    onChosen: (key, index) => {
                        flyout.close();
                        bar.editor.diagnostics.revealProblem(index);
                    }
                }
            }
        }
        PanelButton {
            action: bar.actions.outline
            iconName: "outlinePanel"
        }
        PanelButton {
            action: bar.actions.timeline
            iconName: "timelinePanel"
        }
        PanelButton {
            action: bar.actions.inspector
            iconName: "inspectorPanel"
        }
    }
}
