#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Moves the project's end. An outro stays with the end and keeps its length; what ran up to the end, or up
/// to the outro, stretches so that it still does.
void setDuration(Project& project, double duration);

} // namespace epicycle
