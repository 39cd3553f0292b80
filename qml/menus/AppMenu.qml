import QtQuick
import QtQuick.Controls.Basic
import Epicycle

Menu {
    property bool isClosing: false

    margins: 4
    overlap: 2
    padding: 4

    background: Sheet {}
    delegate: CommandItem {}

    onAboutToHide: isClosing = true
    onClosed: isClosing = false
    onAboutToShow: {
        isClosing = false;
        let widest = 160;
        for (let i = 0; i < count; ++i)
            widest = Math.max(widest, itemAt(i).implicitWidth);
        contentWidth = Math.ceil(widest);
    }
}
