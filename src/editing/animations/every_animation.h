#pragma once

#include "editing/document/draft.h"

namespace epicycle {

// A node's rest pose and look are shared by all animations, while most edits see only the open one.

/// Makes an edit in each animation, from the same start, and puts the results together. The open one decides
/// what they share, and any other that needs another value gets a key for it. The edit must add the same
/// nodes each time.
void inEveryAnimation(Draft& draft, const std::function<void(Draft&)>& edit);

/// Calls `check` with each animation as it was and as it now is. A refusal from one that is not open names
/// it.
void checkEveryAnimation(const SharedScene& before, Draft& draft,
                         const std::function<void(const SharedScene&, Draft&)>& check);

/// These two are for the selected nodes. They take away the fades in the animations where they hide them.
void showOnlyInOpenAnimation(Draft& draft);
void hideInOpenAnimation(Draft& draft);

/// The Document calls this after every edit. Where the edit has changed a rest pose to suit the node's
/// actions, that change goes into the open animation instead, so that the others stay as they were.
void confineToOpenAnimation(Draft& draft, const Scene& before);

} // namespace epicycle
