import QtQuick
import Epicycle

// Puts `text` in the status bar when the pointer comes over its parent.
HoverHandler {
    required property Workspace workspace
    required property string text

    onHoveredChanged: {
        if (hovered)
            workspace.hint = text;
    }
}
