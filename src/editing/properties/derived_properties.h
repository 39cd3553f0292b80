#pragma once

#include "model/node.h"

namespace epicycle {

// Properties that are not in the file, but restate those that are in a designer's terms.

const Property<Look>& lookType();
const Property<Action>& spikeBallRadius();
/// A spike ball's start angle as the game has it: the node's rotation, counter-clockwise from east.
const Property<Node>& gameAngle();

/// Null unless it has a spike ball's kind of speed.
const Property<Action>* speedOf(const Action& action);

} // namespace epicycle
