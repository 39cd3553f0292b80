import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    required property ExportTask task
    readonly property bool isRunning: task.stage === ExportTask.Running
    readonly property bool isConfirming: task.stage === ExportTask.Confirming
    readonly property string obstacle: task.settings.obstacle

    function proceed(): void {
        const reportBefore = task.report;
        exportButton.forceActiveFocus(); // Enters whatever is being typed.
        if (task.stage === ExportTask.Failed && task.report !== reportBefore)
            return;
        if (isConfirming)
            task.start();
        else
            task.chooseOutput();
    }

    function backOut(): void {
        if (isRunning || isConfirming)
            task.cancel();
        else
            close();
    }

    objectName: "exportDialog"
    // Not centred, so that the fields hold still when notes appear below them.
    anchors.centerIn: undefined
    x: Math.round((parent.width - width) / 2)
    y: Math.max(0, Math.round((parent.height - 620) / 2))
    width: 820
    closePolicy: Popup.NoAutoClose
    title: qsTr("Export")

    buttons: [
        FlatButton {
            id: backButton

            objectName: "exportBack"
            Layout.minimumWidth: 72
            text: dialog.isRunning || dialog.isConfirming ? qsTr("Cancel") : qsTr("Close")
            Keys.onEscapePressed: dialog.backOut()
            onClicked: dialog.backOut()
        },
        FlatButton {
            id: exportButton

            objectName: "exportProceed"
            Layout.minimumWidth: 88
            enabled: !dialog.isRunning && dialog.obstacle === ""
            primary: true
            text: dialog.isConfirming ? qsTr("Replace") : qsTr("Export…")
            Keys.onEscapePressed: dialog.backOut()
            onClicked: dialog.proceed()
        }
    ]

    onAboutToShow: task.prepare()
    // Not on Cancel while it runs, or a spare Enter would end the export.
    onIsRunningChanged: {
        if (isRunning)
            progressBar.forceActiveFocus();
        else
            backButton.forceActiveFocus();
    }
    onOpened: (exportButton.enabled ? exportButton : backButton).forceActiveFocus()

    RowLayout {
        spacing: 20
        Keys.onEscapePressed: dialog.backOut()

        ExportPreviewPane {
            Layout.fillWidth: false
            settings: dialog.task.settings
        }
        ExportForm {
            Layout.alignment: Qt.AlignTop
            enabled: !dialog.isRunning
            settings: dialog.task.settings
        }
    }
    Caption {
        objectName: "exportReport"
        Layout.fillWidth: true
        Layout.minimumHeight: Theme.controlHeight
        color: {
            if (dialog.obstacle !== "" || dialog.task.stage === ExportTask.Failed)
                return Theme.danger;
            return dialog.isConfirming ? Theme.warning : Theme.text;
        }
        maximumLineCount: 5
        text: dialog.task.report || dialog.obstacle
        wrapMode: Text.Wrap
    }
    Rectangle {
        id: progressBar

        objectName: "exportProgress"
        Layout.fillWidth: true
        Layout.preferredHeight: 6
        color: Theme.line
        radius: 3
        visible: dialog.isRunning
        Accessible.name: qsTr("%1% exported").arg(Math.round(100 * dialog.task.progress))
        Accessible.role: Accessible.ProgressBar
        Keys.onEscapePressed: dialog.backOut()

        Rectangle {
            width: parent.width * dialog.task.progress
            height: parent.height
            color: Theme.accent
            radius: parent.radius
        }
    }
    Flickable {
        id: warningView

        Layout.fillWidth: true
        Layout.preferredHeight: Math.min(contentHeight, 100)
        boundsBehavior: Flickable.StopAtBounds
        clip: true
        contentHeight: warnings.height
        visible: warnings.text !== ""

        ScrollBar.vertical: ThinScrollBar {}

        Caption {
            id: warnings

            objectName: "exportWarnings"
            width: warningView.width - Theme.margin
            color: Theme.warning
            elide: Text.ElideNone
            lineHeight: 1.25
            text: dialog.task.warnings
            wrapMode: Text.Wrap
        }
    }
}
