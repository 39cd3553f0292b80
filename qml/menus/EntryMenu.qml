pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// A menu that begins with a line for each of `entries`.
AppMenu {
    id: owner

    required property var entries
    property bool showsDetail: true
    property string demoPrefix // With an entry's key, it names the command to show in motion.

    signal chosen(key: string)

    Instantiator {
        model: owner.entries

        delegate: CommandItem {
            required property entry modelData

            demo: owner.demoPrefix === "" ? "" : owner.demoPrefix + modelData.key
            detail: owner.showsDetail ? modelData.detail : ""
            enabled: modelData.enabled
            isTitle: modelData.isTitle
            text: modelData.label

            onTriggered: {
                // First, since what follows may rebuild this very menu.
                const key = modelData.key;
                owner.dismiss();
                owner.chosen(key);
            }
        }

        onObjectAdded: (index, object) => owner.insertItem(index, object as Item)
        onObjectRemoved: (index, object) => owner.removeItem(object as Item)
    }
}
