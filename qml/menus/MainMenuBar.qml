import QtQuick
import QtQuick.Controls.Basic
import Epicycle

MenuBar {
    id: bar

    required property Editor editor
    required property AllActions actions
    required property bool showsName

    leftPadding: 4
    topPadding: 3

    background: Rectangle {
        color: Theme.panel

        Caption {
            objectName: "documentName"
            x: Math.max(480, (parent.width - width) / 2) // Clear of the menus.
            anchors.verticalCenter: parent.verticalCenter
            width: Math.min(implicitWidth, parent.width - 480 - Theme.margin)
            color: Theme.dimText
            text: bar.editor.files.title
            visible: bar.showsName
        }
    }
    delegate: MenuBarItem {
        id: title

        leftPadding: 10
        rightPadding: 10
        verticalPadding: 0
        implicitHeight: Theme.controlHeight
        // Qt keeps the bar armed if a menu closes under the pointer, and the next click would open nothing.
        enabled: !(menu as AppMenu)?.isClosing
        focusPolicy: Qt.NoFocus

        background: Rectangle {
            color: title.hovered || title.menu.visible ? Theme.hover : "transparent"
            radius: Theme.radius
        }
        contentItem: Caption {
            text: title.text.replace("&", "")
        }
    }

    AppMenu {
        title: qsTr("&File")

        CommandItem { action: bar.actions.file.startNew }
        EntryMenu {
            entries: bar.editor.files.stageSizes
            title: qsTr("New of Size")
            onChosen: size => bar.editor.files.startNew(size)
        }
        CommandItem { action: bar.actions.file.open }
        EntryMenu {
            enabled: bar.editor.files.recent.length > 0
            entries: bar.editor.files.recent
            title: qsTr("Open Recent")
            onChosen: file => bar.editor.files.open(file)
        }
        EntryMenu {
            entries: bar.editor.files.examples
            showsDetail: false
            title: qsTr("Examples")
            onChosen: file => bar.editor.files.open(file)
        }
        MenuLine {}
        CommandItem { action: bar.actions.file.save }
        CommandItem { action: bar.actions.file.saveAs }
        CommandItem { action: bar.actions.file.exportAs }
        MenuLine {}
        CommandItem { action: bar.actions.file.quit }
    }
    AppMenu {
        title: qsTr("&Edit")

        CommandItem { action: bar.actions.edit.undo; name: qsTr("Undo") }
        CommandItem { action: bar.actions.edit.redo; name: qsTr("Redo") }
        MenuLine {}
        CommandItem { action: bar.actions.edit.cut }
        CommandItem { action: bar.actions.edit.copy }
        CommandItem { action: bar.actions.edit.paste }
        CommandItem { action: bar.actions.edit.duplicate }
        CommandItem { action: bar.actions.edit.remove }
        MenuLine {}
        CommandItem { action: bar.actions.add.select }
        CommandItem { action: bar.actions.edit.selectAll }
        CommandItem { action: bar.actions.edit.selectNone }
        MenuLine {}
        CommandItem { action: bar.actions.edit.rename }
        CommandItem { action: bar.actions.edit.group }
        CommandItem { action: bar.actions.edit.ungroup }
        CommandItem { action: bar.actions.edit.expandRing }
        CommandItem { action: bar.actions.edit.rotateAroundPoint }
        CommandItem { action: bar.actions.edit.stretch }
        CommandItem { action: bar.actions.edit.stagger }
        KeyEaseMenu { editor: bar.editor }
        MenuLine {}
        CommandItem { action: bar.actions.edit.reverse }
        CommandItem { action: bar.actions.edit.convertToOrbit }
        CopyAsCodeMenu {
            commands: bar.actions.edit.commands
        }
        CommandItem { action: bar.actions.edit.removeAction }
    }
    AppMenu {
        title: qsTr("&Add")

        CommandItem { action: bar.actions.add.circle }
        CommandItem { action: bar.actions.add.rectangle }
        CommandItem { action: bar.actions.add.star }
        CommandItem { action: bar.actions.add.spikedBall }
        CommandItem { action: bar.actions.add.arc }
        CommandItem { action: bar.actions.add.pen }
        CommandItem { action: bar.actions.add.text }
        CommandItem { action: bar.actions.add.image }
        CommandItem { action: bar.actions.add.pivot }
        MenuLine {}
        CommandItem { action: bar.actions.add.rotateAround; demo: "action:rotateAroundBy" }
        CommandItem { action: bar.actions.add.spikeBall; demo: "action:spikeBall" }
        CommandItem { action: bar.actions.add.orbit; demo: "action:orbit" }
        CommandItem { action: bar.actions.add.swing; demo: "swing" }
        CommandItem { action: bar.actions.add.emitter; demo: "emit:stream" }
        EmitMenu { patterns: bar.editor.patterns }
        CommandItem { action: bar.actions.add.followPath; demo: "action:followPath" }
        CommandItem { action: bar.actions.add.releaseOneByOne; demo: "releaseOneByOne" }
        ActionTypeMenu {
            actions: bar.actions.add
        }
        MenuLine {}
        CommandItem { action: bar.actions.add.copies; demo: "copies:ring" }
        CopiesMenu { patterns: bar.editor.patterns }
        PresetMenu {
            commands: bar.editor.timeCommands
        }
    }
    ArrangeMenu { editor: bar.editor }
    AnimationMenu {
        actions: bar.actions.animation
    }
    AppMenu {
        title: qsTr("&View")

        CommandItem { action: bar.actions.view.outline }
        CommandItem { action: bar.actions.view.timeline }
        CommandItem { action: bar.actions.view.inspector }
        MenuLine {}
        CommandItem { action: bar.actions.view.paths }
        CommandItem { action: bar.actions.view.onionSkin }
        CommandItem { action: bar.actions.view.grid }
        CommandItem { action: bar.actions.view.snap }
        MenuLine {}
        CommandItem { action: bar.actions.view.zoomIn }
        CommandItem { action: bar.actions.view.zoomOut }
        CommandItem { action: bar.actions.view.actualSize }
        CommandItem { action: bar.actions.view.fitStage }
        CommandItem { action: bar.actions.view.fitSelection }
        MenuLine {}
        CommandItem { action: bar.actions.view.fitTimeline }
        RulerUnitMenu {
            preferences: bar.editor.preferences
        }
    }
    AppMenu {
        title: qsTr("&Play")

        CommandItem { action: bar.actions.play.play; name: qsTr("Play or pause") }
        CommandItem { action: bar.actions.play.toStart }
        CommandItem { action: bar.actions.play.toEnd }
        CommandItem { action: bar.actions.play.previous }
        CommandItem { action: bar.actions.play.next }
        CommandItem { action: bar.actions.play.backTen }
        CommandItem { action: bar.actions.play.forwardTen }
        CommandItem { action: bar.actions.play.previousKey }
        CommandItem { action: bar.actions.play.nextKey }
        MenuLine {}
        CommandItem { action: bar.actions.play.loop }
        CommandItem { action: bar.actions.play.backwards }
        SpeedMenu {
            actions: bar.actions.play
        }
        MenuLine {}
        CommandItem { action: bar.actions.play.rangeStart }
        CommandItem { action: bar.actions.play.rangeEnd }
        CommandItem { action: bar.actions.play.clearRange }
        CommandItem { action: bar.actions.play.marker }
        MenuLine {}
        CommandItem { action: bar.actions.play.autoKey }
        CommandItem { action: bar.actions.play.closeLoop }
    }
    AppMenu {
        title: qsTr("&Help")

        CommandItem { action: bar.actions.findCommand }
        CommandItem { action: bar.actions.shortcuts }
        CommandItem { action: bar.actions.view.hints }
    }
}
