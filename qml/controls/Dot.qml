import QtQuick

Rectangle {
    implicitWidth: 9
    implicitHeight: 9
    radius: width / 2
}
