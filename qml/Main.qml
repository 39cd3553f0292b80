import QtQuick
import QtQuick.Controls.Basic
import Epicycle

ApplicationWindow {
    id: window

    required property Editor editor
    readonly property Preferences preferences: editor.preferences
    readonly property int titleBarAllowance: 30
    property bool isStarting: false

    function rememberWindow(): void {
        preferences.maximized = visibility === Window.Maximized;
        if (visibility === Window.Windowed) {
            preferences.windowWidth = width;
            preferences.windowHeight = height;
        }
    }

    minimumWidth: 900
    minimumHeight: 560
    color: Theme.panel // Shows through the panels, which spares a software renderer from filling each.
    title: isStarting ? qsTr("Epicycle") : qsTr("%1 – Epicycle").arg(editor.files.title)

    footer: StatusBar {
        actions: allActions.view
        editor: window.editor
        visible: !window.isStarting
    }
    header: MainToolBar {
        actions: allActions
        canvas: canvasPanel.canvas
        editor: window.editor
        visible: !window.isStarting
    }
    menuBar: MainMenuBar {
        id: mainMenuBar

        actions: allActions
        editor: window.editor
        showsName: !window.isStarting
    }

    Component.onCompleted: {
        width = Math.max(minimumWidth, Math.min(preferences.windowWidth, Screen.desktopAvailableWidth));
        height = Math.max(minimumHeight, Math.min(preferences.windowHeight, Screen.desktopAvailableHeight - titleBarAllowance));
        visibility = preferences.maximized ? Window.Maximized : Window.Windowed;
    }
    onIsStartingChanged: {
        if (!isStarting)
            canvasPanel.canvas.forceActiveFocus();
    }
    onClosing: close => {
        canvasPanel.canvas.forceActiveFocus(); // Enters whatever is being typed.
        rememberWindow();
        close.accepted = stopExportQuestion.requestClose() && editor.files.requestClose();
    }

    AllActions {
        id: allActions

        canvas: canvasPanel.canvas
        editor: window.editor

        edit.onRenameRequested: {
            if (editor.commands.hasClips) {
                window.preferences.showsTimeline = true;
                timelinePanel.renameClips();
            } else {
                window.preferences.showsOutline = true;
                outlinePanel.renameCurrent();
            }
        }
        edit.onRotateAroundPointRequested: rotateDialog.open()
        edit.onStaggerRequested: staggerDialog.open()
        edit.onStretchRequested: stretchDialog.open()
        file.onExportRequested: exportDialog.open()
        file.onQuitRequested: window.close()
        onFindCommandRequested: commandSearch.open()
        onShortcutsRequested: shortcutsDialog.open()
    }
    StartScreen {
        anchors.fill: parent
        actions: allActions.file
        editor: window.editor
        visible: window.isStarting
        onFinished: window.isStarting = false
    }
    Splitter {
        anchors.fill: parent
        visible: !window.isStarting
        onResizingChanged: {
            if (inspectorPanel.visible)
                window.preferences.inspectorWidth = inspectorPanel.width;
        }

        Splitter {
            SplitView.fillWidth: true
            SplitView.minimumWidth: 600
            orientation: Qt.Vertical
            onResizingChanged: {
                if (window.preferences.showsTimeline)
                    window.preferences.timelineHeight = timelinePanel.height;
            }

            Splitter {
                SplitView.fillHeight: true
                SplitView.minimumHeight: 260
                onResizingChanged: window.preferences.outlineWidth = outlinePanel.width

                OutlinePanel {
                    id: outlinePanel

                    SplitView.maximumWidth: window.width < 1100 ? 200 : 480
                    SplitView.minimumWidth: 160
                    SplitView.preferredWidth: window.preferences.outlineWidth
                    editor: window.editor
                    visible: window.preferences.showsOutline
                    onContextMenuRequested: selectionMenu.popup()
                }
                CanvasPanel {
                    id: canvasPanel

                    SplitView.fillWidth: true
                    editor: window.editor
                    onContextMenuRequested: selectionMenu.popup()
                }
            }
            TimelinePanel {
                id: timelinePanel

                SplitView.maximumHeight: window.preferences.showsTimeline ? window.contentItem.height - 261 : foldedHeight
                SplitView.minimumHeight: window.preferences.showsTimeline ? 120 : foldedHeight
                SplitView.preferredHeight: window.preferences.timelineHeight
                actions: allActions
                editor: window.editor
                headerWidth: (outlinePanel.visible ? outlinePanel.width : 160) + 1
                onContextMenuRequested: (editor.commands.hasOnlyKeys ? keyMenu : selectionMenu).popup()
            }
        }
        InspectorPanel {
            id: inspectorPanel

            SplitView.minimumWidth: 280
            SplitView.preferredWidth: window.preferences.inspectorWidth
            actions: allActions
            editor: window.editor
            visible: window.preferences.showsInspector
        }
    }
    SelectionMenu {
        id: selectionMenu

        actions: allActions
    }
    KeyMenu {
        id: keyMenu

        actions: allActions
    }
    RotateAroundPointDialog {
        id: rotateDialog

        commands: window.editor.commands
    }
    StretchDialog {
        id: stretchDialog

        editor: window.editor
    }

    StaggerDialog {
        id: staggerDialog

        commands: window.editor.timeCommands
    }

    ExportDialog {
        id: exportDialog

        task: window.editor.exportTask
    }
    StopExportQuestion {
        id: stopExportQuestion

        task: window.editor.exportTask
        onCloseAllowed: window.close()
    }
    CommandSearch {
        id: commandSearch

        menuBar: mainMenuBar
    }
    ShortcutsDialog {
        id: shortcutsDialog

        menuBar: mainMenuBar
    }
    FileQuestions {
        diskChanges: window.editor.diskChanges
        files: window.editor.files
        recovery: window.editor.recovery
    }
    Connections {
        function onCloseAllowed(): void {
            window.close();
        }

        target: window.editor.files
    }
}
