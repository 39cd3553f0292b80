#pragma once

#include "model/problem.h"
#include "model/project.h"
#include "render/figure_library.h"

namespace epicycle {

/// A warning for each image that cannot be shown.
Problems findImageProblems(const Project& project, FigureLibrary& library);

} // namespace epicycle
