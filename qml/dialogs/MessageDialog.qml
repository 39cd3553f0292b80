import QtQuick
import QtQuick.Layouts
import Epicycle

AppDialog {
    id: dialog

    property string details

    function show(heading: string, text: string): void {
        title = heading;
        details = text;
        open();
    }

    width: 520
    title: ""

    buttons: FlatButton {
        Layout.minimumWidth: 72
        focus: true
        primary: true
        text: qsTr("OK")
        onClicked: dialog.close()
    }

    Caption {
        objectName: "messageDetails"
        Layout.fillWidth: true
        color: Theme.dimText
        lineHeight: 1.25
        text: dialog.details
        wrapMode: Text.Wrap
    }
}
