#pragma once

#include "model/project.h"

// Closing a loop by bringing back what has moved, grown or faded.
namespace epicycle {

/// A node's last move, scale or fade, or keys that end on another value, playing once.
struct OneWayAction {
    std::size_t node = 0;
    std::size_t action = 0;
    std::size_t actionCount = 0; ///< The node's, before any return was added.
    Action original; ///< Before any return was added.
};

/// Among the nodes that are marked.
std::vector<OneWayAction> findOneWayActions(const Project& project, const std::vector<bool>& marked);

/// Plays each action backwards so that it is undone just as the loop ends. One that leaves no room for that
/// is made quicker.
Project withReturns(Project project, std::span<const OneWayAction> actions);

/// The inverse of withReturns, which keeps any other change.
Project withoutReturns(Project project, std::span<const OneWayAction> actions);

} // namespace epicycle
