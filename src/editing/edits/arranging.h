#pragma once

#include "editing/document/draft.h"
#include "render/figure_library.h"

namespace epicycle {

// Edits that place separate nodes in relation to one another.

/// Puts the selected nodes at equal angles round a pivot, at their mean distance from it. A point is on the
/// stage.
void spaceEvenly(Draft& draft, const Pivot& pivot, Moment moment);

/// Lines up the same place on each node's box: `side` is -1, 0 or 1 along the axis. A lone node is lined up
/// with the stage.
void alignSelection(Draft& draft, FigureLibrary& library, Vec2 axis, double side, Moment moment);

/// Leaves equal gaps between their boxes along the axis. The outer two stay.
void distributeSelection(Draft& draft, FigureLibrary& library, Vec2 axis, Moment moment);

/// Puts the selected nodes in front of all their siblings, or behind them.
void restack(Draft& draft, bool toFront);

/// Spreads those of these new circling actions that would keep their nodes on top of one another.
void spreadCoinciding(Draft& draft, std::span<const ActionRef> actions);

} // namespace epicycle
