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

    /// Exports to a temporary folder, and gives the sizes as a sentence, or else why the export would fail.
    static QString foreseen(ExportRequest request, const std::atomic<bool>& cancelled);
};

} // namespace epicycle
