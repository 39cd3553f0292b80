pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Templates as T
import Epicycle

SplitView {
    id: view

    handle: Divider {
        id: line

        color: T.SplitHandle.pressed || T.SplitHandle.hovered ? Theme.accent : Theme.line

        // Easier to catch than the line is wide.
        containmentMask: Item {
            x: view.orientation === Qt.Horizontal ? -3 : 0
            y: view.orientation === Qt.Vertical ? -3 : 0
            width: line.width - 2 * x
            height: line.height - 2 * y
        }
    }
}
