#pragma once

#include <QProcess>

namespace epicycle::testing {

struct Outcome {
    int status = -1; ///< Stays -1 after a crash or a hang.
    QString output;
    QString errors;
};

/// Runs the built program, with no display. `prepare` may change how it is started.
Outcome runProgram(const QStringList& arguments, const std::function<void(QProcess&)>& prepare = {});

/// Fails the test from a helper. It logs the message too, since Qt Test does not show an exception's.
[[noreturn]] void giveUp(const QString& message);

/// Runs any program to its end, and gives its standard output. Throws if it fails.
QByteArray outputOf(const QString& program, const QStringList& arguments, const QString& folder = {});

} // namespace epicycle::testing
