import QtQuick
import Epicycle

// All text goes through this, so that a user's name is never read as markup.
Text {
    color: Theme.text
    elide: Text.ElideRight
    font.pixelSize: Theme.fontSize
    textFormat: Text.PlainText
    verticalAlignment: Text.AlignVCenter
}
