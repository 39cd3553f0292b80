import QtQuick
import Epicycle

// What comes after the sections: the tab's own buttons, or the offer that follows a change of Duration.
Column {
    id: footer

    required property Editor editor
    required property AllActions actions
    readonly property Inspector inspector: editor.inspector
    readonly property bool isMotion: inspector.hasTabs && inspector.tab === Inspector.MotionTab
    readonly property string offer: inspector.hasTabs ? "" : editor.timeCommands.stretchOffer
    readonly property real innerWidth: width - 2 * padding

    padding: Theme.margin
    spacing: Theme.gap + 2

    Note {
        width: footer.innerWidth
        text: footer.isMotion ? footer.inspector.motionNote : ""
    }

    MenuButton {
        objectName: "addActionButton"
        text: qsTr("Add action")
        visible: footer.isMotion
        menu: ActionTypeMenu {
            actions: footer.actions.add
        }
    }

    Row {
        spacing: Theme.gap
        visible: footer.inspector.hasTabs && footer.inspector.tab === Inspector.CopiesTab

        DropDown {
            entries: () => footer.editor.patterns.variables()
            text: qsTr("Vary")
            tip: qsTr("Make a property differ from copy to copy")
            visible: footer.inspector.canVary
            onChosen: key => footer.editor.patterns.addVary(key)
        }
        MenuButton {
            text: qsTr("Pattern")
            menu: CopiesMenu {
                patterns: footer.editor.patterns
            }
        }
    }
    FlatButton {
        action: footer.actions.edit.expandRing
        visible: enabled && footer.inspector.tab === Inspector.CopiesTab
    }

    Note {
        objectName: "stretchOffer"
        width: footer.innerWidth
        color: Theme.text
        text: footer.offer
    }

    Flow {
        width: footer.innerWidth
        spacing: Theme.gap
        visible: footer.offer !== ""

        FlatButton {
            primary: true
            text: qsTr("Stretch everything")
            tip: qsTr("Make all clips, keys and markers fit the new length instead")
            onClicked: footer.editor.timeCommands.acceptStretchOffer()
        }

        FlatButton {
            text: qsTr("Just move the end")
            onClicked: footer.editor.timeCommands.declineStretchOffer()
        }
    }

    ProjectColors {
        width: footer.innerWidth
        visible: !footer.inspector.hasTabs
        workspace: footer.editor.workspace
    }
}
