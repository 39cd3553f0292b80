#pragma once

#include "export/export_request.h"

#include <atomic>

namespace epicycle {

struct ExportResult {
    enum class Outcome : std::uint8_t { Written, Failed, Cancelled };

    Outcome outcome = Outcome::Failed;
    Problems problems;
};

/// Told what fraction is done, on the thread that runs the export.
using ExportProgress = std::function<void(double)>;

/// Writes the whole output, or leaves what was there as it was. Any thread may run it, and any may cancel.
ExportResult runExport(const ExportRequest& request, const ExportProgress& progress,
                       const std::atomic<bool>& cancelled);

} // namespace epicycle
