pragma ComponentBehavior: Bound

import QtQuick
import Epicycle

// A section's own rows. They are made only while it is unfolded.
Column {
    id: list

    required property Section section
    required property Preferences preferences
    readonly property bool isOpen: !section.folded

    spacing: Theme.gap
    visible: isOpen

    Repeater {
        model: list.isOpen ? list.section.fields : []

        FieldRow {
            required property Field modelData

            width: list.width
            field: modelData
            preferences: list.preferences
        }
    }
}
