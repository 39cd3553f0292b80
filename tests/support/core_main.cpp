#include "support/suite.h"

#include <QGuiApplication>

int main(int argc, char** argv)
{
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return epicycle::testing::runSuites(QCoreApplication::arguments());
}
