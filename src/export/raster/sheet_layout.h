#pragma once

#include "export/export_job.h"

#include <QRect>

namespace epicycle {

/// A part of a frame, and its place on the sheet.
struct Cell {
    QRect inFrame;
    std::int64_t frame = 0;
    QPoint inSheet;
};

struct Sheet {
    std::vector<Cell> cells;
    std::vector<std::size_t> cellOfFrame;
    QSize size;
};

/// Each frame's painted part, in as square a sheet as they make. Frames that look the same share a cell.
Sheet packedSheet(ExportJob& job);

/// Equal cells, row by row in the order of the frames. Each has the stage's centre in its middle.
Sheet gridSheet(ExportJob& job);

/// Columns by rows.
QSize gridShape(std::int64_t frames);

} // namespace epicycle
