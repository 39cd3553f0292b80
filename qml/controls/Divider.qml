import QtQuick
import Epicycle

Rectangle {
    implicitWidth: 1
    implicitHeight: 1
    color: Theme.line
}
