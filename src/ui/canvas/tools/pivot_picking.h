#pragma once

#include "ui/shell/workspace.h"

namespace epicycle {

/// Answers a tool that waits for a pivot, from the canvas or a list. A point is on the stage. If no node is
/// selected yet, the one picked becomes the one that will circle. A refused pivot leaves the tool waiting.
void pickPivot(Workspace& workspace, const Pivot& picked, bool isOnOwnArt = false);

/// Whether the tool in hand would swing this instance about a point on its own art.
bool swingsOnItself(const Workspace& workspace, InstanceIndex under);

/// Applies a ring preset, and opens the Copies tab. False if it is refused.
bool makeRing(Workspace& workspace, const QString& preset, const Pivot& pivot);

} // namespace epicycle
