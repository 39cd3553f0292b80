#include "app/editor_command.h"

#include "ui/editor_window.h"

#include <QApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(EpicyclePlugin)

namespace epicycle::app {

int runEditor(int& argc, char** argv, const QString& file)
{
    const QApplication application(argc, argv);
    EditorWindow window;
    if (file.isEmpty())
        window.showIntroduction();
    else
        window.editor().files()->open(file);
    return QApplication::exec();
}

} // namespace epicycle::app
