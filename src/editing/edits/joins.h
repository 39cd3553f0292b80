#pragma once

#include "editing/document/draft.h"

// Keeps a node from jumping where one action hands it on to the next.
namespace epicycle {

/// Changes the action so that it starts where the node is. Refuses if the copies of a ring cannot all do so.
void joinAction(Draft& draft, const ActionRef& action);

/// The same for actions that have just been added, after time 0. A spiral keeps its growth. True if any of
/// them had to change.
bool joinAddedActions(Draft& draft, std::span<const ActionRef> actions);

/// The Document calls this after every edit. An action that was joined to the one before it, and that the
/// edit left alone, is made to follow. Start turns go with their actions.
void keepActionsJoined(Draft& draft, const SharedScene& before);

/// Sorts actions into rounds that hold at most one of each node, earliest first. An edit that settles the
/// draft between a node's actions can then settle it once for each round.
std::vector<std::vector<ActionRef>> inRounds(const Draft& draft, std::span<const ActionRef> actions);

} // namespace epicycle
