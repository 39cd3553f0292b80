import QtQuick
import QtQuick.Layouts
import Epicycle

// Picks a colour by saturation and value, hue and alpha, from swatches, or from the window.
ColumnLayout {
    id: picker

    required property color color
    required property ColorPalette colors
    property bool hasAlpha: true

    // Kept apart from the colour, which forgets its hue when it is grey.
    property real hue: 0
    property real saturation: 0
    property real value: 1
    property real alpha: 1
    readonly property color opaque: Qt.hsva(hue, saturation, value, 1)

    signal dragged(color: color)
    signal finished

    function showColor(): void {
        hue = Math.max(color.hsvHue, 0);
        saturation = color.hsvSaturation;
        value = color.hsvValue;
        alpha = color.a;
    }

    function report(): void {
        dragged(Qt.hsva(hue, saturation, value, alpha));
    }

    function finish(): void {
        colors.remember(opaque);
        finished();
    }

    // It keeps its alpha, unless that would show nothing.
    function take(taken: color): void {
        colors.remember(taken);
        dragged(Theme.faded(taken, alpha > 0 ? alpha : 1));
        finished();
    }

    function showSwatches(): void {
        inProject.colors = colors.projectColors();
        recent.colors = colors.recentColors();
    }

    spacing: 10

    Component.onCompleted: showColor()
    onColorChanged: {
        if (color.toString() !== Qt.hsva(hue, saturation, value, alpha).toString())
            showColor();
    }

    ColorPad {
        objectName: "shadePad"
        Layout.preferredWidth: 216
        Layout.preferredHeight: 140
        knob: Qt.point(picker.saturation, 1 - picker.value)
        Accessible.name: qsTr("Saturation and brightness")

        onFinished: picker.finish()
        onMoved: (across, down) => {
            picker.alpha = picker.alpha || 1;
            picker.saturation = across;
            picker.value = 1 - down;
            picker.report();
        }

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: "white" }
                GradientStop { position: 1; color: Qt.hsva(picker.hue, 1, 1, 1) }
            }
        }
        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                GradientStop { position: 0; color: "transparent" }
                GradientStop { position: 1; color: "black" }
            }
        }
    }
    ColorPad {
        objectName: "huePad"
        Layout.fillWidth: true
        Layout.preferredHeight: 14
        knob: Qt.point(picker.hue, 0.5)
        Accessible.name: qsTr("Hue")

        onFinished: picker.finish()
        onMoved: across => {
            picker.hue = Math.min(across, 0.999);
            picker.report();
        }

        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0 / 6; color: "#ff0000" }
                GradientStop { position: 1 / 6; color: "#ffff00" }
                GradientStop { position: 2 / 6; color: "#00ff00" }
                GradientStop { position: 3 / 6; color: "#00ffff" }
                GradientStop { position: 4 / 6; color: "#0000ff" }
                GradientStop { position: 5 / 6; color: "#ff00ff" }
                GradientStop { position: 6 / 6; color: "#ff0000" }
            }
        }
    }
    ColorPad {
        objectName: "alphaPad"
        Layout.fillWidth: true
        Layout.preferredHeight: 14
        knob: Qt.point(picker.alpha, 0.5)
        visible: picker.hasAlpha
        Accessible.name: qsTr("Alpha")

        onFinished: picker.finish()
        onMoved: across => {
            picker.alpha = across;
            picker.report();
        }

        Checker {
            anchors.fill: parent
        }
        Rectangle {
            anchors.fill: parent
            gradient: Gradient {
                orientation: Gradient.Horizontal

                GradientStop { position: 0; color: Theme.faded(picker.opaque, 0) }
                GradientStop { position: 1; color: picker.opaque }
            }
        }
    }
    Swatches {
        id: inProject

        objectName: "inProject"
        Layout.preferredWidth: 216
        title: qsTr("In this project")
        onChosen: color => picker.take(color)
    }
    Swatches {
        id: recent

        objectName: "recent"
        Layout.preferredWidth: 216
        title: qsTr("Recent")
        onChosen: color => picker.take(color)
    }
    FlatButton {
        Layout.fillWidth: true
        primary: eyedropper.visible
        text: eyedropper.visible ? qsTr("Click a colour, or press Esc") : qsTr("Eyedropper")
        tip: qsTr("Then click anywhere in this window")
        onClicked: eyedropper.open()
    }
    Eyedropper {
        id: eyedropper

        onPicked: (item, at) => picker.take(picker.colors.colorAt(item, at))
    }
}
