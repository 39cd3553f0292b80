#pragma once

#include "model/project.h"

namespace epicycle::testing {

/// A valid project that the seed decides. It walks the property descriptions, so it covers new types by
/// itself.
Project randomProject(unsigned seed);

} // namespace epicycle::testing
