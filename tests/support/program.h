#pragma once

#include <QStringList>

namespace epicycle::testing {

struct Outcome {
    int status = -1; ///< Stays -1 after a crash or a hang.
    QString output;
    QString errors;
};

/// Runs the built program, with no display.
Outcome runProgram(const QStringList& arguments);

} // namespace epicycle::testing
