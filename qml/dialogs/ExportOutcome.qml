import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// What stands in an export's way, how far it has come, or how it went.
Flickable {
    id: view

    required property ExportTask task

    boundsBehavior: Flickable.StopAtBounds
    clip: true
    contentHeight: lines.height

    ScrollBar.vertical: ThinScrollBar {}

    Column {
        id: lines

        width: view.width - Theme.margin
        spacing: Theme.gap

        Caption {
            objectName: "exportReport"
            width: parent.width
            height: Math.max(implicitHeight, Theme.controlHeight)
            color: {
                if (view.task.settings.obstacle !== "" || view.task.stage === ExportTask.Failed)
                    return Theme.danger;
                return view.task.stage === ExportTask.Confirming ? Theme.warning : Theme.text;
            }
            elide: Text.ElideNone
            text: view.task.report || view.task.settings.obstacle
            wrapMode: Text.Wrap
        }
        FlatButton {
            property bool hasCopied: false

            text: hasCopied ? qsTr("Copied") : qsTr("Copy the code for your page")
            visible: view.task.hasEmbedCode

            onClicked: {
                view.task.copyEmbedCode();
                hasCopied = true;
            }
            onVisibleChanged: hasCopied = false
        }
        Rectangle {
            objectName: "exportProgress"
            width: parent.width
            height: 6
            color: Theme.line
            radius: 3
            visible: view.task.stage === ExportTask.Running
            Accessible.name: qsTr("%1% exported").arg(Math.round(100 * view.task.progress))
            Accessible.role: Accessible.ProgressBar

            Rectangle {
                width: parent.width * view.task.progress
                height: parent.height
                color: Theme.accent
                radius: parent.radius
            }
        }
        Caption {
            objectName: "exportCautions"
            width: parent.width
            color: Theme.warning
            elide: Text.ElideNone
            lineHeight: 1.25
            text: (view.task.settings.cautions + "\n" + view.task.settings.trialWarnings).trim()
            visible: text !== "" && view.task.stage === ExportTask.Ready
            wrapMode: Text.Wrap
        }
        Caption {
            objectName: "exportWarnings"
            width: parent.width
            color: Theme.warning
            elide: Text.ElideNone
            lineHeight: 1.25
            text: view.task.warnings
            visible: text !== ""
            wrapMode: Text.Wrap
        }
    }
}
