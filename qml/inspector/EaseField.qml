pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Layouts
import Epicycle

ColumnLayout {
    id: column

    required property Field field

    spacing: Theme.gap

    FlatButton {
        Layout.fillWidth: true
        alignsLeft: true
        opensMenu: true
        text: column.field.mixed ? qsTr("mixed") : column.field.text
        Accessible.name: column.field.label

        onClicked: picker.toggle()

        EasePicker {
            id: picker

            field: column.field
        }
    }
    NumberField {
        field: column.field
        unit: field.easeParameter
        visible: unit !== ""
        Accessible.name: unit
    }
    InputField {
        Layout.fillWidth: true
        color: column.field.flag ? Theme.text : Theme.dimText
        font.pixelSize: Theme.fontSize - 1
        placeholderText: "cubic-bezier(…)"
        value: column.field.bezierText
        Accessible.name: qsTr("%1 numbers").arg(column.field.label)
        onEntered: text => column.field.enterText(text)
    }

    Rectangle {
        Layout.fillWidth: true
        Layout.preferredHeight: 110
        border.color: Theme.line
        color: Theme.window
        radius: Theme.radius
        visible: column.field.hasHandles

        EaseCurve {
            id: curve

            anchors.fill: parent
            field: column.field
        }
        Repeater {
            model: 2

            MouseArea {
                id: handle

                required property int index
                readonly property vector4d points: column.field.bezier
                readonly property real across: index === 0 ? points.x : points.z
                readonly property real up: index === 0 ? points.y : points.w
                property rect plotAtPress // The plot shrinks to follow the handle, which must not feed back.

                objectName: "bezierHandle" + index
                x: curve.plot.x + across * curve.plot.width - width / 2
                y: curve.plot.bottom - up * curve.plot.height - height / 2
                width: 20
                height: 20
                cursorShape: Qt.PointingHandCursor
                preventStealing: true

                onCanceled: column.field.finishDrag()
                onPositionChanged: mouse => {
                    const point = mapToItem(curve, mouse.x, mouse.y);
                    const u = (point.x - plotAtPress.x) / plotAtPress.width;
                    const v = (plotAtPress.bottom - point.y) / plotAtPress.height;
                    column.field.dragBezier(index === 0 ? Qt.vector4d(u, v, points.z, points.w) : Qt.vector4d(points.x, points.y, u, v));
                }
                onPressed: plotAtPress = curve.plot
                onReleased: column.field.finishDrag()

                Dot {
                    anchors.centerIn: parent
                    color: handle.pressed ? Theme.warning : Theme.text
                }
            }
        }
    }
}
