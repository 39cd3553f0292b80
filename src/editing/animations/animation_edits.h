#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// Edits of the list of animations. A new one comes after the open one, and is opened.

void addAnimation(Draft& draft);
void duplicateAnimation(Draft& draft);

/// Moves the open one to this place in the list.
void moveAnimation(Draft& draft, std::size_t place);
void deleteAnimation(Draft& draft);

/// Gives the animations of a file that was read again the serials that their names had, and opens the same
/// one.
void recogniseAnimations(Project& reloaded, const Settings& before);

/// Has it loop, after an intro that ends at this time, or as late as it can.
void loopFrom(Draft& draft, double time);

/// Gives nodes from another project this one's numbers for their animations, which are matched by name, and
/// added where they are lacking. With `isOwn`, they are from this project at an earlier time, and those since
/// deleted are left out.
std::vector<SharedNode> withAnimationsMatched(Draft& draft, const Project& source, bool isOwn);

} // namespace epicycle
