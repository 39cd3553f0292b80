import QtQuick
import Epicycle

// A few dim lines that explain what is above them.
Caption {
    objectName: "note"
    color: Theme.dimText
    font.pixelSize: Theme.fontSize - 1
    lineHeight: 1.15
    visible: text !== ""
    wrapMode: Text.Wrap
}
