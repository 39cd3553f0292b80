#pragma once

#include "editing/keys/key_clips.h"

#include <functional>

namespace epicycle {

// Keys go along with what they are on, and so do the entries of `vary`.

/// The Draft calls this for each node that an edit touched. Keys follow an action that was moved, resized or
/// staggered, and go with what was deleted. True if a part that is still there lost some.
bool carryKeys(const Node& before, Node& node);

/// Adds a copy of one of a node's actions, so much later, with the keys on it. Returns its serial.
int addActionWithKeys(Node& target, const Node& source, int serial, double shift = 0);

/// For actions that were copied from another animation. Those whose ids the editor made up get new ones, and
/// their own entries of `vary`, so that the two can then differ.
void renewMadeUpIds(Node& node);

/// Actions with one id in several animations share the entries of `vary` on it. Before an edit of the open
/// animation rewrites such an entry, this gives the action a new id and entries of its own.
void unshareVary(Node& node, const std::function<bool(const Keyable&)>& willChange);

/// Changes an action's type. Keys pass to the property that has the same role, and change as its value does.
void replaceEffect(Node& node, int serial, Effect effect);

/// Makes an edit that scales, turns, mirrors or shifts a node's values, and does the same to their keys. The
/// edit is also tried on copies of the node, to learn what it does, so it must read values from its argument.
void editWithKeys(Node& node, const std::function<void(Node&)>& edit);

} // namespace epicycle
