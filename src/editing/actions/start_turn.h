#pragma once

#include "model/node.h"

// A spike ball has no start angle of its own, and a facing orbit or path has no offset: both begin from the
// node's rotation. After time 0, they get the angle that they need from a Rotate by with no length, at their
// start.
namespace epicycle {

/// Whether the action is one of those two.
bool takesStartTurn(const Action& action);
/// Whether it is a spike ball that starts as another of the node's ends.
bool followsSpikeBall(const Node& node, const Action& action);
/// Null if the node has no such turn at the time.
const Action* startTurn(const Node& node, double time);

/// The angle of that turn, or 0.
double startTurnAngle(const Node& node, double time);

/// Turns the node from this time on, and not before. It may add or remove an action.
void turnFrom(Node& node, double time, double degrees);

} // namespace epicycle
