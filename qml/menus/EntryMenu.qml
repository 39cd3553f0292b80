pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// A menu that begins with a line for each of `entries`.
AppMenu {
    id: menu

    required property var entries

    signal chosen(key: string)

    Instantiator {
        model: menu.entries

        delegate: CommandItem {
            required property entry modelData

            detail: modelData.detail
            text: modelData.label

            onTriggered: {
                // First, since what follows may rebuild this very menu.
                const key = modelData.key;
                menu.dismiss();
                menu.chosen(key);
            }
        }

        onObjectAdded: (index, object) => menu.insertItem(index, object as Item)
        onObjectRemoved: (index, object) => menu.removeItem(object as Item)
    }
}
