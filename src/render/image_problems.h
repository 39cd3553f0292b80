#pragma once

#include "model/problem.h"
#include "model/project.h"
#include "render/figure_library.h"

namespace epicycle {

/// A problem for each image that cannot be shown: an error if it passes a limit, and otherwise a warning.
Problems findImageProblems(const Project& project, FigureLibrary& library);

} // namespace epicycle
