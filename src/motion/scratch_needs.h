#pragma once

#include "motion/scene.h"

namespace epicycle {

/// Bounds on how many entries one seek puts in each of an Evaluator's tables. Only spike balls, emits, paths
/// and delayed copies look at other times, so for most scenes all are 0.
struct ScratchNeeds {
    /// An evaluator forgets what it has remembered beyond this, and no bound is higher.
    static constexpr std::size_t mostRemembered = 1 << 18;

    std::size_t placements = 0;
    std::size_t incomingPoses = 0;
    std::size_t requests = 0;
    std::size_t pathSegments = 0; ///< For a followed shape that changes.

    static ScratchNeeds of(const Scene& scene);
};

} // namespace epicycle
