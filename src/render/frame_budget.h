#pragma once

#include "model/math/timing.h"
#include "motion/analysis/point_budget.h"
#include "render/draw_list.h"

// How much a frame on screen may cost. Past that it shows less, so that the editor keeps answering. Exports
// never leave anything out.
namespace epicycle {

struct FrameBudget {
    std::int64_t points = 0; ///< Of trails and links.
    std::int64_t actions = 0; ///< Applied to find them.
    double pixels = 0; ///< Painted, counting each time that one is painted over.
    double triangles = endless; ///< Two for a body, and six for a point of a line.
    double effort = endless; ///< The sum of Figure::effort over all bodies.

    PointBudget forTrails() const { return {points, actions}; }
};

/// With a graphics card, which draws each outline once and then copies it.
constexpr FrameBudget canvasBudget{100'000, 8'000'000, 150e6, 900'000};

/// With QPainter.
constexpr FrameBudget previewBudget{40'000, 4'000'000, 100e6, endless, 3e6};

/// Leaves out copies of rings, evenly, and then whatever is farthest back, until the list can be painted
/// within the budget. Returns whether it had to.
bool thinToBudget(DrawList& list, const Scene& scene, const QRectF& viewport, const FrameBudget& budget);

} // namespace epicycle
