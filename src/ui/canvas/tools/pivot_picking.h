#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// Answers a tool that waits for a pivot, from the canvas or a list. A point is on the stage. If no node is
/// selected yet, the one picked becomes the one that will circle. A refused pivot leaves the tool waiting.
void pickPivot(Workspace& workspace, const Pivot& pivot);

/// Applies a ring preset, and opens the Copies tab. False if it is refused.
bool makeRing(Workspace& workspace, const QString& preset, const Pivot& pivot);

} // namespace epicycle
