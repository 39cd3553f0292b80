import QtQuick
import QtQuick.Layouts
import Epicycle

Rectangle {
    id: bar

    required property Editor editor
    required property PlayActions actions
    required property AnimationActions animationActions
    readonly property Playback playback: editor.playback
    readonly property bool hasSeam: editor.diagnostics.seams.length > 0
    readonly property bool isNarrow: width < 860 // What goes is in the Play menu too.

    implicitHeight: 42
    color: Theme.panel

    RowLayout {
        anchors.fill: parent
        anchors.leftMargin: Theme.gap
        anchors.rightMargin: Theme.margin
        spacing: Theme.gap

        AnimationTabs {
            Layout.fillWidth: false
            actions: bar.animationActions
            editor: bar.editor
            widestList: Math.max(120, bar.width - (bar.isNarrow ? 420 : 640) - (bar.hasSeam ? 220 : 0))
        }
        Divider {
            Layout.preferredHeight: 20
            Layout.preferredWidth: 1
            visible: bar.editor.animations.hasTabs
        }
        RowLayout {
            spacing: 0

            IconButton {
                action: bar.actions.toStart
                iconName: "start"
            }
            IconButton {
                action: bar.actions.previous
                iconName: "previous"
                iconSize: 16
                visible: !bar.isNarrow
            }
            IconButton {
                objectName: "playButton"
                implicitHeight: 30
                action: bar.actions.play
                iconName: bar.playback.playing ? "pause" : "play"
                primary: true
                radius: height / 2

                Callout {
                    hint: FirstSteps.Play
                    isAbove: true
                    steps: bar.editor.firstSteps
                    text: qsTr("Press Space to see it go round")
                }
            }
            IconButton {
                action: bar.actions.next
                iconName: "next"
                iconSize: 16
                visible: !bar.isNarrow
            }
            IconButton {
                action: bar.actions.toEnd
                iconName: "end"
                visible: !bar.isNarrow
            }
        }
        Caption {
            objectName: "timeReadout"
            Layout.minimumWidth: 54
            font.pixelSize: Theme.titleFontSize
            font.weight: Font.DemiBold
            horizontalAlignment: Text.AlignRight
            text: qsTr("%1 s").arg(bar.playback.time.toFixed(2))
        }
        Caption {
            objectName: "frameReadout"
            Layout.minimumWidth: 68
            color: Theme.dimText
            font.pixelSize: Theme.fontSize - 1
            text: qsTr("frame %1").arg(bar.playback.frame)
            visible: !bar.isNarrow
        }
        FlatButton {
            action: bar.actions.loop
            tip: qsTr("Play over and over in the editor. The animation's own Loops switch is in the inspector")
            visible: !bar.isNarrow
        }
        MenuButton {
            objectName: "speedButton"
            text: (bar.playback.backwards ? qsTr("−%1×") : qsTr("%1×")).arg(bar.playback.speed)
            tip: qsTr("Playback speed")
            visible: !bar.isNarrow
            menu: SpeedMenu {
                actions: bar.actions
            }
        }
        FlatButton {
            action: bar.actions.autoKey
            textColor: checked ? Theme.danger : Theme.text
            tip: qsTr("Whatever you type or drag becomes a key at the playhead")
        }
        Caption {
            id: loopStatus

            objectName: "loopStatus"
            Layout.fillWidth: true
            color: bar.hasSeam && bar.editor.diagnostics.isMeantToLoop ? Theme.warning : Theme.dimText
            font.pixelSize: Theme.fontSize - 1
            horizontalAlignment: Text.AlignRight
            text: bar.editor.diagnostics.loopStatus

            HoverHandler {
                id: statusHover
            }
            Tip {
                text: loopStatus.text
                visible: statusHover.hovered && loopStatus.truncated
            }
        }
        FlatButton {
            action: bar.actions.closeLoop
            visible: bar.hasSeam
        }
        FlatButton {
            objectName: "projectButton"
            flat: true
            font.pixelSize: Theme.fontSize - 1
            text: (bar.editor.animations.hasTabs || bar.hasSeam ? "" : qsTr("%1 fps · ").arg(bar.playback.fps)) + qsTr("%1 s").arg(bar.playback.duration.toFixed(2))
            textColor: Theme.dimText
            tip: qsTr("Show the duration and the other settings")
            onClicked: {
                bar.editor.preferences.showsInspector = true;
                bar.editor.commands.selectNone();
            }
        }
    }
    LoopFlyout {
        id: loopFlyout

        x: parent.width - width - Theme.margin
        y: -height - 2
        diagnostics: bar.editor.diagnostics
    }
    Connections {
        function onCloseLoopRequested(): void {
            loopFlyout.open();
        }

        target: bar.actions
    }
}
