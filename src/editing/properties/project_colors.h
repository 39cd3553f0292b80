#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// A colour here is opaque, and stands for all that differ from it only in alpha.

/// Those that can be seen in any animation, with the most used first.
std::vector<Color> projectColors(const Project& project);

/// Changes it in the stage, in looks and lines, and in keys and what varies. Each use keeps its alpha.
void replaceColor(Draft& draft, Color from, Color to);

} // namespace epicycle
