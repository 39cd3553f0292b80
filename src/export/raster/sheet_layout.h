#pragma once

#include "export/export_job.h"
#include "export/raster/frame_renderer.h"

#include <QRect>

namespace epicycle {

/// A part of a frame, and its place on the sheet.
struct Cell {
    QRect inFrame;
    std::size_t frame = 0; ///< The first that shows it, counted through all the animations.
    QPoint inSheet;
};

struct Sheet {
    std::vector<Cell> cells;
    std::vector<std::size_t> cellOfFrame;
    QSize size;
};

/// Gives each cell its place, and the sheet its size. Throws if they do not fit.
void pack(Sheet& sheet, const SheetOptions& options);

/// Each frame's painted part, in as square a sheet as they make. Frames that look the same share a cell.
Sheet packedSheet(ExportJob& job);

/// Equal cells, row by row in the order of the frames. Each has the picture's centre in its middle, and each
/// animation begins a row.
Sheet gridSheet(ExportJob& job);
/// Columns by rows.
QSize gridShape(const ExportRequest& request);

/// Runs the pass over each animation in turn. Its `inOrder` gets frames counted through them all.
void runOverAllFrames(ExportJob& job, const FramePass& pass);

} // namespace epicycle
