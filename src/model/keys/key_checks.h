#pragma once

#include "model/node.h"
#include "model/problem.h"

namespace epicycle {

/// Adds an error for each repeated action id, and each `animate` whose address or keys do not fit the node.
/// The location is the node's.
void checkKeys(const Node& node, Location location, Problems& problems);

} // namespace epicycle
