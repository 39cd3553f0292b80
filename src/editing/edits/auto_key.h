#pragma once

#include "editing/document/draft.h"

// Auto-key treats the end of each plain moveBy, rotateBy and scaleTo as a key on that property.
namespace epicycle {

bool isMoveKeyAt(const Action& action, double time);

/// Makes sure that an action on the part ends at the time, without changing the motion. It cuts in two a
/// steady action that runs across the time. An eased one cannot be cut, so it gets a pair of actions beside
/// it.
void ensureKey(Draft& draft, InstanceIndex instance, double time, PosePart part);

/// Changes the key at a time. The next key stays where it was.
void addToKey(Node& node, double time, Vec2 offset);
void addToKey(Node& node, double time, double angle);

} // namespace epicycle
