import QtQuick
import Epicycle

// The background of everything that floats.
Rectangle {
    border.color: Qt.lighter(Theme.line, 1.25)
    color: Theme.panel
    radius: Theme.radius + 2
}
