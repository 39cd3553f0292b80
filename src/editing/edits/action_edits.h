#pragma once

#include "editing/document/draft.h"

// Edits of existing actions. Those that take no action work on the selected ones.
namespace epicycle {

void deleteActions(Draft& draft);

/// The copies follow on from the originals, and become the selection.
void duplicateActions(Draft& draft);

/// Moves them in time, no earlier than 0.
void shiftActions(Draft& draft, double seconds);

enum class Edge : std::uint8_t { Start, End };

/// Moves one edge of each first pass, leaving at least one frame.
void trimActions(Draft& draft, Edge edge, double seconds);

void moveActionsTo(Draft& draft, const NodeId& node);

/// Makes it go the other way, about the same pivot.
void reverseAction(Draft& draft, const ActionRef& action);

/// Switches between By and To. An angle keeps its number, and a move its destination.
void switchForm(Draft& draft, const ActionRef& action);

bool canConvertToOrbit(const Action& action);

/// Replaces a rotate-around or a spike ball by an orbit on the same circle at the same pace.
void convertToOrbit(Draft& draft, const ActionRef& action);

/// The angle that one pass of a rotate-around sweeps.
double sweepOf(const Step& step);

} // namespace epicycle
