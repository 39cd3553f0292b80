import QtQuick
import Epicycle

// Asked when the window is closed in the middle of an export.
QuestionDialog {
    id: question

    required property ExportTask task
    readonly property bool isRunning: task.stage === ExportTask.Running
    property bool isStopping: false

    signal closeAllowed

    // Whether the window may close now. If not, `closeAllowed` may follow the question.
    function requestClose(): bool {
        if (isRunning && !isStopping)
            open();
        return !isRunning;
    }

    details: qsTr("An export is still running. If you stop it, nothing is written.")
    putOffText: ""
    riskyText: qsTr("Stop and quit")
    safeText: qsTr("Keep exporting")
    title: qsTr("Stop the export?")

    onIsRunningChanged: {
        close();
        if (isStopping) {
            isStopping = false;
            closeAllowed();
        }
    }
    onRiskyChosen: {
        isStopping = true;
        task.cancel();
    }
}
