#include "benchmarks/measuring.h"
#include "storage/project_file.h"

#include <QApplication>
#include <QtQml/qqmlextensionplugin.h>

#include <iostream>

Q_IMPORT_QML_PLUGIN(EpicyclePlugin)

using namespace epicycle;
using namespace epicycle::benchmarks;

int main(int argc, char** argv)
try {
    const QApplication application(argc, argv);
    QCoreApplication::setOrganizationName("Epicycle benchmarks");
    const QStringList arguments = QCoreApplication::arguments();
    const QString subject = arguments.value(1);
    const QString file = arguments.value(3);
    const auto swarm = [count = arguments.value(2).toInt()] { return Swarm(count); };
    if (subject == "write") {
        if (const auto fault = saveProjectFile(swarm().project(), file))
            throw std::runtime_error(fault->toStdString());
    } else if (subject == "engine") {
        measureEngine(swarm());
    } else if (subject == "canvas") {
        measureCanvas(swarm());
    } else if (subject == "editor") {
        measureEditor(file);
    } else if (subject == "panels") {
        measurePanels(swarm());
    } else if (subject == "trail") {
        measureWholeTrail(file);
    } else if (subject == "timeline") {
        measureTimeline(swarm());
    } else if (subject == "rlottie") {
        measureRlottie(swarm());
    } else {
        throw std::runtime_error(
            "usage: benchmarks write|engine|canvas|editor|panels|trail|timeline|rlottie COUNT [FILE]");
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
