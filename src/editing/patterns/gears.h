#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Has each selected node turn against the nearest of those before it, tooth for tooth. The first keeps the
/// Rotate by that it has, or gets one whole turn.
void turnAsGears(Draft& draft);

} // namespace epicycle
