import QtQuick
import Epicycle

// A button that opens a list. `entries` is asked for the list each time.
FlatButton {
    id: button

    required property var entries
    property alias mostHeight: list.mostHeight

    signal chosen(key: string)

    alignsLeft: true
    opensMenu: true

    onClicked: flyout.toggle()

    Flyout {
        id: flyout

        width: Math.max(button.width, 190)

        EntryList {
            id: list

            anchors.fill: parent

            onChosen: key => {
                flyout.close();
                button.chosen(key);
            }
        }

        onAboutToShow: {
            const entries = button.entries();
            list.model = entries;
            list.currentIndex = entries.findIndex(item => item.label === button.text);
        }
    }
}
