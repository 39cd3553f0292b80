#pragma once

#include "model/project.h"

namespace epicycle::testing {

/// A valid project that the seed decides. It walks the property descriptions, so it covers new types by
/// itself. With an even seed it needs only version 1 of the format.
Project randomProject(unsigned seed);

/// Four seconds such as people make: parents, a ring, and actions that start late, repeat, follow one another
/// or overlap. Its ids are plain, and nothing in it is scaled to nothing.
Project randomAnimation(unsigned seed, bool hasKeys = false);

/// A value within the property's range. Any node that it names is one of these.
Value randomValue(const PropertyInfo& info, Kind kind, std::vector<NodeId> ids, unsigned seed);

/// The same with three animations.
Project randomAnimations(unsigned seed);

} // namespace epicycle::testing
