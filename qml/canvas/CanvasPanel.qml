import QtQuick
import Epicycle

Rectangle {
    id: panel

    required property Editor editor
    readonly property StageCanvas canvas: stage

    // The part of the stage that is in view, since at high zoom the whole is too large to draw.
    readonly property real stageLeft: Math.max(stage.stageRect.left, -2)
    readonly property real stageTop: Math.max(stage.stageRect.top, -2)

    signal contextMenuRequested

    clip: true
    color: Theme.backdrop

    Item {
        x: Math.round(panel.stageLeft)
        y: Math.round(panel.stageTop)
        width: Math.max(0, Math.round(Math.min(stage.stageRect.right, panel.width + 2)) - x)
        height: Math.max(0, Math.round(Math.min(stage.stageRect.bottom, panel.height + 2)) - y)

        Rectangle {
            anchors.fill: parent
            anchors.margins: -1
            border.color: Theme.disabledText
            color: "transparent"
        }
        Checker {
            anchors.fill: parent
            visible: stage.stageColor.a < 1
        }
        Rectangle {
            anchors.fill: parent
            color: stage.stageColor
        }
    }
    StageCanvas {
        id: stage

        objectName: "canvas"
        anchors.fill: parent
        activeFocusOnTab: true
        focus: true
        workspace: panel.editor.workspace
        Accessible.name: qsTr("Canvas")
        Accessible.role: Accessible.Canvas

        onContextMenuRequested: panel.contextMenuRequested()
        onTypingRequested: under => textBox.edit(under)
    }
    TextBox {
        id: textBox

        workspace: panel.editor.workspace
    }
    DropArea {
        id: dropArea

        anchors.fill: parent

        onDropped: drop => {
            if (!drop.hasUrls)
                return;
            drop.accept(Qt.CopyAction);
            panel.editor.dropFiles(drop.urls, stage.toStage(Qt.point(drop.x, drop.y)));
        }
    }
    Rectangle {
        anchors.fill: parent
        border.color: dropArea.containsDrag ? Theme.accent : Theme.danger
        border.width: 2
        color: "transparent"
        visible: dropArea.containsDrag || panel.editor.workspace.autoKey
    }
    Caption {
        anchors.centerIn: parent
        width: parent.width - 80
        color: Theme.dimText
        objectName: "emptyStageHint"
        horizontalAlignment: Text.AlignHCenter
        lineHeight: 1.4
        text: qsTr("Pick a shape in the tool bar and click the stage, or drop an image here.\nThen choose Rotate around, and click what it should circle.")
        visible: panel.editor.diagnostics.objectCount === 0 && panel.editor.workspace.tool === "select"
        wrapMode: Text.Wrap
    }
    Bubble {
        x: Math.min(stage.labelPosition.x + 16, panel.width - width - 4)
        y: Math.min(stage.labelPosition.y + 18, panel.height - height - 4)
        text: stage.label
    }
    Column {
        anchors.horizontalCenter: parent.horizontalCenter
        y: Theme.margin
        spacing: Theme.gap

        Bubble {
            anchors.horizontalCenter: parent.horizontalCenter
            maximumWidth: panel.width - 2 * Theme.margin
            text: panel.editor.workspace.prompt
        }
        Bubble {
            id: notice

            objectName: "notice"
            anchors.horizontalCenter: parent.horizontalCenter
            border.color: Theme.warning
            maximumWidth: panel.width - 2 * Theme.margin
            textColor: Theme.warning
            Accessible.name: text
            Accessible.role: Accessible.AlertMessage
        }
    }
    Bubble {
        objectName: "reducedNotice"
        anchors.bottom: parent.bottom
        anchors.bottomMargin: Theme.margin
        anchors.horizontalCenter: parent.horizontalCenter
        maximumWidth: panel.width - 2 * Theme.margin
        text: stage.isReduced ? qsTr("This is too much to draw at once, so the canvas shows only part. Exports leave nothing out.") : ""
        textColor: Theme.warning
        Accessible.name: text
        Accessible.role: Accessible.AlertMessage
    }
    Timer {
        id: noticeTimer

        interval: 6000
        onTriggered: notice.text = ""
    }
    Connections {
        function onNoticed(text: string): void {
            notice.text = text;
            noticeTimer.restart();
        }

        function onToolChanged(): void {
            notice.text = "";
        }

        target: panel.editor.workspace
    }
}
