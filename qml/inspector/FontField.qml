pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import QtQuick.Layouts
import Epicycle

// A font's name, and a list of the installed ones, each written in itself.
RowLayout {
    id: row

    required property Field field

    spacing: 2

    LineField {
        Layout.fillWidth: true
        field: row.field
        placeholderText: row.field.mixed ? qsTr("mixed") : "Inter"
    }
    FlatButton {
        objectName: "fontList"
        implicitWidth: 28
        opensMenu: true
        showsText: false
        text: qsTr("Choose a font")
        onClicked: flyout.toggle()

        Flyout {
            id: flyout

            x: parent.width - width
            width: 280
            height: 340

            onAboutToShow: {
                // A family from two foundries is listed twice, with each in brackets.
                const names = Qt.fontFamilies().map(name => name.replace(/ \[.*\]$/, "")); // qmllint disable
                const families = [""].concat(Array.from(new Set(names)));
                list.model = families;
                list.currentIndex = families.indexOf(row.field.text);
                list.positionViewAtIndex(list.currentIndex, ListView.Center);
            }

            ListView {
                id: list

                anchors.fill: parent
                boundsBehavior: Flickable.StopAtBounds
                clip: true
                focus: true
                highlightMoveDuration: 0

                ScrollBar.vertical: ThinScrollBar {}
                delegate: AbstractButton {
                    id: family

                    required property string modelData

                    width: list.width
                    height: 42
                    hoverEnabled: true
                    leftPadding: 8
                    text: modelData || qsTr("Inter, the same on every machine")

                    background: Rectangle {
                        color: family.ListView.isCurrentItem ? Theme.selected : family.hovered ? Theme.hover : "transparent"
                        radius: Theme.radius
                    }
                    contentItem: Column {
                        Caption {
                            width: parent.width
                            height: 24
                            font.family: family.modelData || "Inter"
                            font.pixelSize: 17
                            text: qsTr("Round and round 123")
                        }
                        Caption {
                            width: parent.width
                            color: Theme.dimText
                            font.pixelSize: Theme.smallFontSize
                            text: family.text
                        }
                    }

                    Keys.onReturnPressed: clicked()
                    onClicked: {
                        flyout.close();
                        row.field.enterText(modelData);
                    }
                }
            }
        }
    }
}
