#pragma once

#include "export/export_job.h"
#include "export/vector/drawing.h"

namespace epicycle {

/// The most pieces that an instance's route has on any frame of the export.
std::size_t routePieceCount(ExportJob& job, InstanceIndex instance);

/// One of them over time: a stroked path, and where on the stage its origin is, with y down.
struct RoutePiece {
    Track x;
    Track y;
    SharedFigure figure;
    KeyedLook look;

    /// The times count from the export's first frame.
    static RoutePiece of(ExportJob& job, InstanceIndex instance, std::size_t index,
                         std::span<const double> times);
};

} // namespace epicycle
