#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Replaces each selected ring by separate nodes, each with its own copy of the ring's dependants. It refuses
/// if they would not move as the copies do.
void expandRings(Draft& draft);

} // namespace epicycle
