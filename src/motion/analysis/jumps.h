#pragma once

#include "motion/evaluator.h"

// An action that sets the position need not begin where the action before it left the node.
namespace epicycle {

/// The last step that moves the instance and starts before this one does. Null if there is none.
const Step* previousMove(const Scene& scene, InstanceIndex instance, std::size_t step);

/// From where the earlier steps have the instance to where this one puts it, as it starts. It is in the
/// parent's space.
Vec2 gapAtStart(Evaluator& evaluator, InstanceIndex instance, std::size_t step);

/// Whether that gap is more than a quarter of a pixel. A spike ball may also be one tic further on its way.
bool isGapSeen(Evaluator& evaluator, InstanceIndex instance, std::size_t step);

/// How far the node is seen to jump from one action into this one, if it is. A ring is judged by five copies.
std::optional<double> jumpInto(Evaluator& evaluator, NodeIndex node, std::size_t step);

} // namespace epicycle
