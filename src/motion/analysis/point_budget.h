#pragma once

#include "model/node_graph.h"
#include "motion/cancel_check.h"

#include <cstdint>
#include <limits>

namespace epicycle {

/// Bounds the work on one frame's paths, trails and links. It counts instead of timing, so that a frame looks
/// the same on every machine.
struct PointBudget {
    std::int64_t points = std::numeric_limits<std::int64_t>::max(); ///< A bead of a chain counts as one.
    std::int64_t actions = std::numeric_limits<std::int64_t>::max(); ///< Applied to find those points.
    CancelCheck checkCancelled = neverCancelled;
    NodeIndex lastNode = noIndex; ///< The last whose trail or link it was spent on.

    bool isExceeded() const { return points < 0 || actions < 0; }

    /// False if that was more than was left.
    bool spend(std::int64_t pointCount, std::int64_t actionCount = 0)
    {
        checkCancelled();
        points -= pointCount;
        actions -= actionCount;
        return !isExceeded();
    }
};

} // namespace epicycle
