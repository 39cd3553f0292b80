pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// A tab for each animation, and the button that adds one.
RowLayout {
    id: tabs

    required property Editor editor
    required property AnimationActions actions
    required property real widestList
    readonly property AnimationCommands commands: editor.animations
    property int dragged: 0
    property int dropPlace: -1 // While a tab is dragged.

    function later(work: var): void {
        Qt.callLater(work); // qmllint disable
    }

    function showCurrent(): void {
        list.forceLayout();
        list.positionViewAtIndex(commands.current, ListView.Contain);
    }

    function letGo(index: int, place: int, opensMenu: bool): void {
        commands.open(index);
        if (opensMenu)
            tabMenu.popup();
        else if (place >= 0 && place !== index)
            commands.move(place);
    }

    function rename(): void {
        showCurrent();
        nameFlyout.x = (list.itemAtIndex(commands.current)?.x ?? 0) - list.contentX;
        nameField.value = commands.names[commands.current];
        nameFlyout.open();
        nameField.forceActiveFocus();
    }

    spacing: 0

    ListView {
        id: list

        objectName: "animationTabs"
        Layout.preferredHeight: Theme.controlHeight
        Layout.preferredWidth: Math.max(1, Math.min(contentWidth, tabs.widestList))
        cacheBuffer: 20000 // All tabs are made, so that their width is known.
        clip: true
        currentIndex: -1
        interactive: false
        model: tabs.commands.names
        orientation: ListView.Horizontal
        visible: tabs.commands.hasTabs
        Accessible.role: Accessible.PageTabList
        ScrollBar.horizontal: ThinScrollBar { height: 4 }

        delegate: FlatButton {
            id: tab

            required property string modelData
            required property int index
            readonly property bool isCurrent: tabs.commands.current === index
            readonly property Diagnostics diagnostics: tabs.editor.diagnostics
            readonly property bool hasSeam: isCurrent ? diagnostics.isMeantToLoop && diagnostics.seams.length > 0 : diagnostics.seamsByAnimation[index] === true

            objectName: "tab:" + modelData
            width: Math.min(implicitWidth, 140)
            dotColor: hasSeam ? Theme.warning : "transparent"
            flat: true
            highlighted: isCurrent
            text: modelData
            textColor: isCurrent ? Theme.accent : Theme.dimText
            tip: hasSeam ? qsTr("Its end does not meet the start of its loop") : ""
            Accessible.role: Accessible.PageTab
            Accessible.selected: isCurrent

            onClicked: tabs.commands.open(index)

            Rectangle {
                x: tab.index > tabs.dragged ? parent.width - width : 0
                width: 2
                height: parent.height
                color: Theme.accent
                visible: tabs.dropPlace === tab.index && tabs.dragged !== tab.index
            }
            MouseArea {
                anchors.fill: parent
                acceptedButtons: Qt.LeftButton | Qt.RightButton

                onCanceled: tabs.dropPlace = -1
                onDoubleClicked: tabs.rename()
                onPositionChanged: mouse => tabs.dropPlace = list.indexAt(Math.max(0, Math.min(tab.x + mouse.x, list.contentWidth - 1)), 1)
                onPressed: {
                    tabs.dragged = tab.index;
                    list.forceActiveFocus(); // Enters whatever is being typed.
                }
                onReleased: mouse => {
                    const place = tabs.dropPlace;
                    tabs.dropPlace = -1;
                    // Later, since a change to the list deletes this tab.
                    const opensMenu = mouse.button === Qt.RightButton;
                    const index = tab.index;
                    tabs.later(() => tabs.letGo(index, place, opensMenu));
                }
                onWheel: wheel => list.contentX = Math.max(0, Math.min(list.contentX - (wheel.angleDelta.x + wheel.angleDelta.y) / 2, list.contentWidth - list.width))
            }
        }

        onWidthChanged: tabs.later(tabs.showCurrent)

        StatusHint {
            text: qsTr("Click to open an animation, double-click to rename it, or drag to move it. Right-click for more.")
            workspace: tabs.editor.workspace
        }
    }
    IconButton {
        objectName: "addAnimation"
        iconName: "add"
        text: qsTr("Add an animation")
        textColor: Theme.dimText
        onClicked: addMenu.open()

        AppMenu {
            id: addMenu

            y: parent.height + 4

            CommandItem { action: tabs.actions.add }
            CommandItem { action: tabs.actions.duplicate }
        }
    }
    AnimationMenu {
        id: tabMenu

        actions: tabs.actions
    }
    Flyout {
        id: nameFlyout

        closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside

        InputField {
            id: nameField

            implicitWidth: 160
            Accessible.name: qsTr("Animation name")
            onEntered: text => tabs.commands.rename(text)
            onFinished: nameFlyout.close()
        }
    }
    Connections {
        function onRenameRequested(): void {
            tabs.later(tabs.rename); // After the menu has given the focus back.
        }

        target: tabs.actions
    }
    Connections {
        function onCurrentChanged(): void {
            tabs.later(tabs.showCurrent);
        }

        target: tabs.commands
    }
}
