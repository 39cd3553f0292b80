#pragma once

#include "editing/document/draft.h"

// Auto-key treats the end of each plain moveBy, rotateBy and scaleTo as a key on that property.
namespace epicycle {

template <class Type>
bool isKeyed(const Action& action)
{
    return action.as<Type>() && action.timing.repeat == 1;
}

template <class Type>
bool isKeyAt(const Action& action, double time)
{
    return isKeyed<Type>(action) && isSameTime(action.timing.end(), time);
}

/// Makes sure that an action of the type ends at the time, running from the previous key or 0, and changes no
/// pose at any key. It cuts in two an action that runs across the time.
template <class Type>
void ensureKey(Draft& draft, InstanceIndex instance, double time);

/// Changes the key at a time. The next key stays where it was.
void addToKey(Node& node, double time, Vec2 offset);
void addToKey(Node& node, double time, double angle);

} // namespace epicycle
