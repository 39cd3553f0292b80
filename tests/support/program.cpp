#include "support/program.h"

namespace epicycle::testing {

Outcome runProgram(const QStringList& arguments, const std::function<void(QProcess&)>& prepare)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    QProcess process;
    process.setProcessEnvironment(environment);
    if (prepare)
        prepare(process);
    process.start(EPICYCLE_PROGRAM, arguments);
    const bool exited = process.waitForFinished(300'000) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

void giveUp(const QString& message)
{
    qWarning("%s", qPrintable(message));
    throw std::runtime_error(message.toStdString());
}

QByteArray outputOf(const QString& program, const QStringList& arguments, const QString& folder)
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    if (!process.waitForFinished(500'000))
        giveUp(program + ": " + process.errorString() + ". scripts/test installs what the tests need.");
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0)
        giveUp(program + " failed: " + process.readAllStandardError()
               + process.readAllStandardOutput().right(4000));
    return process.readAllStandardOutput();
}

} // namespace epicycle::testing
