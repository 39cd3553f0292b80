#pragma once

#include "model/project.h"

namespace epicycle {

/// Changes the project's duration. Actions that ended with the project stretch, so that they still do.
void setDuration(Project& project, double duration);

} // namespace epicycle
