#pragma once

#include "model/keys/keyable.h"

namespace epicycle {

// The file has no speed: an action turns by its angle as its progress goes. Keys on a speed, in degrees a
// second, are stored as the keys on progress that they add up to. A speed goes steadily to the next key's,
// so that nothing jolts, unless its ease is `hold`.

/// Whether it turns by an angle in each pass.
bool hasSpeed(const Action& action);
/// Whether the clip sets the progress of such an action, in a way that speeds can tell.
bool holdsSpeeds(const Node& node, const Action& clip);

/// Over one pass.
double meanSpeed(const Action& action);
void setMeanSpeed(Action& action, double speed);

/// Readies an action for keys on its speed, or throws a Refusal. One that repeats forever gets an end.
void prepareForSpeedKeys(Action& action, double projectDuration);

/// Both lists are timed. The keys on progress that only carry a speed to the action's ends are left out.
Keys speedsOfProgress(const Action& action, const Keys& progress);
/// The inverse, which also sets the action's angle to what the speeds add up to.
Keys progressOfSpeeds(Action& action, Keys speeds);

} // namespace epicycle
