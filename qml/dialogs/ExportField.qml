import QtQuick.Layouts
import Epicycle

InputField {
    required property ExportSettings settings
    required property string key

    objectName: "export." + key
    Layout.fillWidth: true
    value: settings.texts[key]
    onEntered: text => settings.enter(key, text)
}
