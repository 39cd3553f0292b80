import QtQuick
import Epicycle

// All that the editor asks or reports about the project's file.
Item {
    id: root

    required property ProjectFiles files
    required property DiskChanges diskChanges
    required property Recovery recovery

    QuestionDialog {
        id: saveQuestion

        details: qsTr("If you discard them, they cannot be brought back.")
        riskyText: qsTr("Discard")
        safeText: qsTr("Save")
        title: qsTr("Save the changes to %1?").arg(root.files.name)
        onRiskyChosen: root.files.answerDiscard()
        onSafeChosen: root.files.answerSave()
    }
    QuestionDialog {
        id: overwriteQuestion

        details: qsTr("Another program has changed it since it was opened or saved. If you overwrite it, that change is lost.")
        riskyText: qsTr("Overwrite")
        safeText: qsTr("Save As…")
        title: qsTr("Overwrite the change to %1?").arg(root.files.name)
        onRiskyChosen: root.files.answerOverwrite()
        onSafeChosen: root.files.answerSaveAs()
    }
    QuestionDialog {
        id: reloadQuestion

        details: qsTr("You have unsaved changes too. Reloading replaces them, and Undo brings them back.")
        putOffText: qsTr("Keep mine")
        riskyText: qsTr("Reload")
        safeText: qsTr("Save mine as…")
        title: qsTr("%1 has changed on disk").arg(root.files.name)
        onRiskyChosen: root.diskChanges.reload()
        onSafeChosen: root.files.saveAs()
    }
    QuestionDialog {
        id: recoveryQuestion

        width: 520
        putOffText: qsTr("Later")
        riskyText: qsTr("Discard")
        safeText: qsTr("Recover")
        title: ""
        onPutOff: root.recovery.answerLater()
        onRiskyChosen: root.recovery.answerDiscard()
        onSafeChosen: root.recovery.answerRecover()
    }
    QuestionDialog {
        id: saveFailure

        safeText: qsTr("Save As…")
        title: ""
        onSafeChosen: root.files.answerSaveAs()
    }
    MessageDialog {
        id: failure
    }
    MessageDialog {
        id: reloadFailure
    }
    Connections {
        function onFailed(title: string, details: string): void {
            failure.show(title, details);
        }

        function onOverwriteAsked(): void {
            overwriteQuestion.open();
        }

        function onQuestionAsked(): void {
            saveQuestion.open();
        }

        function onSaveFailed(title: string, details: string): void {
            saveFailure.title = title;
            saveFailure.details = details;
            saveFailure.open();
        }

        target: root.files
    }
    Connections {
        function onFailed(title: string, details: string): void {
            reloadFailure.show(title, details);
        }

        function onQuestionAsked(): void {
            if (!overwriteQuestion.visible)
                reloadQuestion.open();
        }

        function onSuperseded(): void {
            reloadQuestion.close();
            reloadFailure.close();
        }

        target: root.diskChanges
    }
    Connections {
        function onOffered(name: string, details: string): void {
            recoveryQuestion.title = qsTr("Recover the unsaved work in %1?").arg(name);
            recoveryQuestion.details = details;
            recoveryQuestion.open();
        }

        target: root.recovery
    }
}
