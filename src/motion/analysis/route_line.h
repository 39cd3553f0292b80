#pragma once

#include "motion/evaluator.h"

namespace epicycle {

/// The line that an instance's circling action runs along at one time.
struct RouteLine {
    /// A stretch that is all on one side of the pivot. A closed orbit is always two halves.
    struct Piece {
        int side = 0; ///< The sign of the depth.
        Contour line; ///< From the origin, along the stage's axes.
    };

    Vec2 origin; ///< The pivot, on the stage.
    InstanceIndex pivot = noIndex;

    std::vector<Piece> pieces; ///< None if nothing holds it.
};

RouteLine routeLineOf(Evaluator& evaluator, InstanceIndex instance, double time);

/// The instance's opacity, but for its far opacity. A shared route takes that of the clearest copy.
double routeOpacity(Evaluator& evaluator, InstanceIndex instance, double time, bool isShared);

/// Whether all the copies of the node's own ring run along one line, which then only the last draws.
bool sharesRoute(const Scene& scene, NodeIndex node);

} // namespace epicycle
