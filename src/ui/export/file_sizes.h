#pragma once

#include "export/export_request.h"

#include <QCoreApplication>
#include <atomic>

namespace epicycle {

struct FileSizes {
    Q_DECLARE_TR_FUNCTIONS(FileSizes)

public:
    /// The name and size of each file that an export has written, a line each.
    static QString written(const ExportRequest& request);

    struct Forecast {
        QString sizes; ///< As a sentence, or else why the export would fail.
        QString warnings; ///< Those that only an export finds.
    };

    /// Exports to a temporary folder.
    static Forecast foreseen(ExportRequest request, const std::atomic<bool>& cancelled);
};

} // namespace epicycle
