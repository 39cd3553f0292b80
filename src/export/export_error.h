#pragma once

#include "model/problem.h"

#include <QString>

#include <stdexcept>

namespace epicycle {

/// Ends an export. runExport hands it on as a Problem.
struct ExportError : std::runtime_error {
    explicit ExportError(const QString& message, Location where = {})
        : std::runtime_error(message.toStdString())
        , location(std::move(where))
    {
    }

    Location location;
};

} // namespace epicycle
