#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"
#include "render/draw_list_builder.h"

namespace epicycle {

/// A fixed stretch of a node's path, which is drawn on as the node passes, and may then fade. It is on the
/// stage, with y down, and its times count from the export's first frame.
struct Stroke {
    std::vector<Vec2> points;
    double appears = 0;
    double vanishes = endless;
    Track drawn; ///< The fraction of its length.
    Track strength; ///< Its opacity.
    Track width;

    QPainterPath path() const;
    bool showsBetween(double from, double to) const { return hasReached(to, appears) && from < vanishes; }
};

/// Strokes that follow one another on one side of the pivot, and so share a place in the draw order.
struct TrailPiece {
    int side = 0; ///< The sign of the depth.
    std::vector<Stroke> strokes;
};

/// No vector format has a line that tapers, so a fading trail is this many strokes long, each of one width.
constexpr int stepsInFadingTrail = 24;

/// What is left of the limits on a file's trails.
struct TrailAllowance {
    std::int64_t strokes = mostStrokesInFile;
    std::int64_t points = mostTrailPoints;

    bool isExceeded() const { return strokes < 0 || points < 0; }
};

/// Takes from the allowance, and stops short once that is exceeded.
std::vector<TrailPiece> cutTrail(ExportJob& job, InstanceIndex instance, TrailAllowance& allowance);

} // namespace epicycle
