#pragma once

#include "motion/scene.h"

namespace epicycle {

/// What is allowed but seldom meant.
Problems findWarnings(const SharedScene& scene);

} // namespace epicycle
