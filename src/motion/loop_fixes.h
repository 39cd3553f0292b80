#pragma once

#include "motion/scene.h"

namespace epicycle {

struct LoopFix {
    std::string description;
    Project project;
};

/// Ways to make a project loop without a seam, the smallest change first. Each has been checked to close the
/// loop, and none changes a radius or a spike ball's speed.
std::vector<LoopFix> findLoopFixes(const SharedScene& scene);

} // namespace epicycle
