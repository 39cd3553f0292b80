#pragma once

#include "model/project.h"

namespace epicycle::testing {

/// A valid project that the seed decides. It walks the property descriptions, so it covers new types by
/// itself.
Project randomProject(unsigned seed);

/// A value within the property's range. Any node that it names is one of these.
Value randomValue(const PropertyInfo& info, Kind kind, std::vector<NodeId> ids, unsigned seed);

} // namespace epicycle::testing
