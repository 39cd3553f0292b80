#pragma once

#include "motion/cancel_check.h"
#include "motion/scene.h"

namespace epicycle {

struct LoopFix {
    std::string description;
    Project project;
};

/// Ways to make a project loop without a seam, the smallest change first. Each has been checked to close the
/// loop. A spike ball's speed, and so its radius, changes only as a last resort, in a fix that says so.
std::vector<LoopFix> findLoopFixes(const SharedScene& scene,
                                   const CancelCheck& checkCancelled = neverCancelled);

} // namespace epicycle
