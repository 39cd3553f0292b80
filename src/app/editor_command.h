#pragma once

#include <QString>

namespace epicycle::app {

/// Opens the editor's window, on a file if one is named, and runs until it closes.
int runEditor(int& argc, char** argv, const QString& file);

} // namespace epicycle::app
