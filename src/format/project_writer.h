#pragma once

#include "model/project.h"

namespace epicycle {

/// The project's canonical text: keys in a fixed order, defaults left out, and a line for each setting,
/// marker, node and action, so that changing a value changes one line.
std::string writeProject(const Project& project);

} // namespace epicycle
