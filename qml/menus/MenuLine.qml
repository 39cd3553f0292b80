import QtQuick
import QtQuick.Controls.Basic
import Epicycle

MenuSeparator {
    horizontalPadding: 6
    verticalPadding: 4

    contentItem: Divider {}
}
