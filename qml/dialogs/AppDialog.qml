import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import QtQuick.Templates as T
import Epicycle

// A dialog whose children are stacked under its title, above a row of `buttons`.
Popup {
    id: dialog

    required property string title
    default property alias body: bodyColumn.data
    property alias buttons: buttonRow.data

    anchors.centerIn: T.Overlay.overlay
    width: 440
    closePolicy: Popup.CloseOnEscape
    focus: true
    modal: true
    padding: 20

    T.Overlay.modal: Rectangle {
        color: Theme.faded(Theme.backdrop, 0.6)
    }
    background: Sheet {}

    // A popup takes Esc only while it has the focus, which a field or a closing flyout can take from it.
    Shortcut {
        enabled: dialog.opened && !dialog.activeFocus && dialog.closePolicy === Popup.CloseOnEscape
        sequence: "Esc"
        onActivated: dialog.close()
    }
    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.margin
        Accessible.name: dialog.title
        Accessible.role: Accessible.Dialog

        Caption {
            Layout.fillWidth: true
            font.pixelSize: Theme.titleFontSize
            font.weight: Font.DemiBold
            text: dialog.title
            wrapMode: Text.Wrap
        }
        ColumnLayout {
            id: bodyColumn

            spacing: Theme.gap
        }
        RowLayout {
            id: buttonRow

            Layout.alignment: Qt.AlignRight
            Layout.topMargin: Theme.gap
            spacing: Theme.gap + 2
        }
    }
}
