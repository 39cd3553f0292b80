#pragma once

#include "model/problem.h"
#include "model/project.h"
#include "motion/analysis/seam.h"
#include "render/figure_library.h"

namespace epicycle {

/// The images, fonts and characters that cannot be shown as they should be. An image that passes a limit is
/// an error, and the rest are warnings.
Problems findArtProblems(const Project& project, FigureLibrary& library);

/// The images whose files have frames of their own that do not fit the loop. SeamFinder reads no files, so it
/// misses those.
std::vector<SeamMiss> findSeamsOfOwnFrames(const Project& project, FigureLibrary& library);

} // namespace epicycle
