#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// Edits that move the selected nodes in the tree.

/// Gives the nodes a new parent, or the stage for an empty id, with no jump on the stage at that time. Unless
/// the two parents move apart, it keeps the whole motion in every animation, or refuses.
void reparent(Draft& draft, const NodeId& parent, double time);

/// The same, but where the motion cannot be kept it comes as near as it can.
void reparentAtAnyCost(Draft& draft, const NodeId& parent, double time);

/// Makes the nodes the siblings of another, just before or after it.
void moveBeside(Draft& draft, Draft::Side side, const NodeId& neighbour, double time);

void groupNodes(Draft& draft, double time);

/// Puts each selected group's children in its place, and selects them.
void ungroupNodes(Draft& draft, double time);

} // namespace epicycle
