#pragma once

#include "editing/document/draft.h"

// A new action is useful at once, and nothing jumps. Each function adds one to every selected node and
// selects those.
namespace epicycle {

/// Adds an action that does not circle, starting at the time.
void addPlainAction(Draft& draft, const Action& prototype, double time);

/// A point for `pivot` is on the stage. A spike ball needs a node, and gets a bare one there.
void addCirclingAction(Draft& draft, const Action& prototype, const Pivot& pivot, double time);

/// Lets go at the time: all of a ring's copies at once, or one after another.
void addRelease(Draft& draft, double time, bool oneByOne);

/// A pendulum: a rotate-around that swings to the far side of the vertical and back. With the pivot on
/// its own art or under its middle, the node rocks to each side of how it stands.
void addSwing(Draft& draft, const Pivot& pivot, double time, bool isOnOwnArt = false);

/// Gives the action another pivot; a point is on the stage.
void setPivot(Draft& draft, const ActionRef& action, const Pivot& pivot, double time);

/// Where the node is at the time, or the point itself.
Vec2 pivotOnStage(Draft& draft, const Pivot& pivot, double time);

/// Why the nodes cannot circle this one, if they cannot.
std::optional<QString> pivotError(const Scene& scene, std::span<const NodeId> nodes, NodeIndex pivot);

} // namespace epicycle
