import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    required property ExportTask task
    readonly property bool isRunning: task.stage === ExportTask.Running
    readonly property bool isConfirming: task.stage === ExportTask.Confirming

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
    width: 880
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
            enabled: !dialog.isRunning && dialog.task.settings.obstacle === ""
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
            outcome.forceActiveFocus();
        else
            backButton.forceActiveFocus();
    }
    onOpened: (exportButton.enabled ? exportButton : backButton).forceActiveFocus()

    // Of one height whatever it says, so that the buttons hold still.
    RowLayout {
        Layout.preferredHeight: 420
        spacing: 20
        Keys.onEscapePressed: dialog.backOut()

        ColumnLayout {
            Layout.fillWidth: false
            spacing: Theme.gap

            ExportPreviewPane {
                Layout.fillHeight: false
                settings: dialog.task.settings
            }
            ExportOutcome {
                id: outcome

                Layout.fillHeight: true
                Layout.fillWidth: true
                task: dialog.task
            }
        }
        ExportForm {
            Layout.alignment: Qt.AlignTop
            enabled: !dialog.isRunning
            settings: dialog.task.settings
        }
    }
}
