import QtQuick
import Epicycle

Image {
    required property string name
    property color color: Theme.text
    property int size: Theme.iconSize

    width: size
    height: size
    fillMode: Image.PreserveAspectFit
    source: name === "" ? "" : "image://icon/" + name + "/" + String(color).slice(-6)
    sourceSize.height: size
    sourceSize.width: size
}
