import QtQuick
import QtQuick.Controls.Basic
import Epicycle

// A panel that opens under its parent, stays inside the window, and closes at a click elsewhere.
Popup {
    y: parent.height + 4
    closePolicy: Popup.CloseOnEscape | Popup.CloseOnPressOutsideParent
    focus: true
    margins: Theme.gap
    padding: Theme.gap

    background: Sheet {}

    function toggle(): void {
        if (visible)
            close();
        else
            open();
    }
}
