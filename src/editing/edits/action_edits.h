#pragma once

#include "editing/document/draft.h"

// Edits of existing actions. They work on the selected ones, and those of a menu fall back on the one in
// focus.
namespace epicycle {

void deleteActions(Draft& draft);
/// Only those that are selected.
void deleteActionsAndKeys(Draft& draft);

/// The copies follow on from the originals, and become the selection.
void duplicateActions(Draft& draft);

/// Moves them and the selected keys in time, no earlier than 0.
void shiftActions(Draft& draft, double seconds);

enum class Edge : std::uint8_t { Start, End };

/// Moves one edge of each first pass, leaving at least one frame.
void trimActions(Draft& draft, Edge edge, double seconds);

void moveActionsTo(Draft& draft, const NodeId& node);

/// Makes them go the other way, about the same pivots.
void reverseActions(Draft& draft);
/// The same, and it mirrors the selected keys within the time that the selection spans.
void reverseSelection(Draft& draft);

/// Switches between By and To, and keeps the motion or refuses.
void switchForms(Draft& draft);

} // namespace epicycle
