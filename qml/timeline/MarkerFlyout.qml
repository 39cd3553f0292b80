import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

Flyout {
    id: flyout

    required property EditCommands commands
    property int marker: 0

    function edit(index: int, name: string): void {
        marker = index;
        nameField.value = name;
        open();
        nameField.forceActiveFocus();
    }

    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutside

    RowLayout {
        InputField {
            id: nameField

            Layout.preferredWidth: 160
            Accessible.name: qsTr("Marker name")

            onEntered: text => flyout.commands.renameMarker(flyout.marker, text)
            onFinished: flyout.close()
        }
        IconButton {
            iconName: "delete"
            text: qsTr("Delete marker")

            onClicked: {
                flyout.close();
                flyout.commands.removeMarker(flyout.marker);
            }
        }
    }
}
