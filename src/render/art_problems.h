#pragma once

#include "model/problem.h"
#include "model/project.h"
#include "render/figure_library.h"

namespace epicycle {

/// The images, fonts and characters that cannot be shown as they should be. An image that passes a limit is
/// an error, and the rest are warnings.
Problems findArtProblems(const Project& project, FigureLibrary& library);

} // namespace epicycle
