#pragma once

#include "editing/draft.h"

namespace epicycle {

/// A rotate-around's radius is just the gap between the node and its pivot at the start, so moving a planet
/// would leave its moon behind. This moves whatever circles these nodes, so that each keeps the arm that it
/// had in `before`.
void carryFollowers(Draft& draft, const SharedScene& before, std::span<const NodeId> moved);

} // namespace epicycle
