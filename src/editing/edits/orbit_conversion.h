#pragma once

#include "editing/document/draft.h"

namespace epicycle {

bool canConvertToOrbit(const StepView& step);

/// Replaces each action in focus by an orbit on the same circle at the same pace, or refuses if the motion
/// would change. A spike ball's orbit is smooth and does not lag, so it may be a tic or two ahead.
void convertToOrbits(Draft& draft);

} // namespace epicycle
