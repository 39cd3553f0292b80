import QtQuick.Controls.Basic
import Epicycle

FlatButton {
    id: button

    required property Menu menu

    opensMenu: true
    onClicked: menu.popup(button, 0, height + 4)
}
