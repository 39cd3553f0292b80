#pragma once

#include "editing/document/draft.h"

#include <functional>

namespace epicycle {

/// The instance's first circling step, if that starts from wherever the node is, as a rotate-around does.
const Step* leadingRotateAround(const Scene& scene, InstanceIndex instance);

/// A rotate-around's radius is just the gap between the node and its pivot at the start, so moving a planet
/// would leave its moon behind. This moves whatever circles these nodes, so that each keeps the arm that it
/// had in `before`.
void carryFollowers(Draft& draft, const SharedScene& before, std::span<const NodeId> moved);

/// Makes an edit of the selected nodes, and then carries their followers.
void withFollowers(Draft& draft, const std::function<void()>& edit);

} // namespace epicycle
