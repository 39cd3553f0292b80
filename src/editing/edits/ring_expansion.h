#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Replaces a ring by separate nodes, each with its own copy of the ring's dependants.
void expandRing(Draft& draft, const NodeId& ring);

} // namespace epicycle
