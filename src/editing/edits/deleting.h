#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Deletes the selected nodes and their descendants. Whatever circled one circles the point where it was.
void deleteNodes(Draft& draft);

/// Leaves just the selected nodes, standing alone where they are at that time.
void deleteOtherNodes(Draft& draft, double time);

} // namespace epicycle
