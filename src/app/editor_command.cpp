#include "app/editor_command.h"

#include "app/subcommand.h"
#include "ui/shell/editor_window.h"

#include <QApplication>
#include <QtQml/qqmlextensionplugin.h>

Q_IMPORT_QML_PLUGIN(EpicyclePlugin)

namespace epicycle::app {

int runEditor(int& argc, char** argv, const QString& file)
{
#if QT_CONFIG(xcb)
    // Qt would abort, with advice to reinstall.
    if (std::ranges::all_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                            qEnvironmentVariableIsEmpty))
        throw std::runtime_error(
            "there is no display for the editor; see epicycle --help for the commands that need none");
#endif
    const QApplication application(argc, argv);
    readNumbersInAnyLocale();
    QApplication::setDesktopFileName("org.epicycle.Epicycle");
    EditorWindow window;
    if (file.isEmpty())
        window.showStartScreen();
    else
        window.editor().files()->open(file);
    window.editor().recovery()->offerAbandonedWork();
    return QApplication::exec();
}

} // namespace epicycle::app
