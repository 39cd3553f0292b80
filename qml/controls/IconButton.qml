import QtQuick
import Epicycle

// Its text is its tip and its accessible name.
FlatButton {
    flat: true
    showsText: false
}
