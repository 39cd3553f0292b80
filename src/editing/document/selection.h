#pragma once

#include "motion/scene.h"

namespace epicycle {

struct ActionRef {
    NodeId node;
    int serial = 0;

    auto operator<=>(const ActionRef&) const = default;
};

/// What commands act on. The nodes of selected actions are selected too.
struct Selection {
    std::vector<NodeId> nodes;
    std::vector<ActionRef> actions;

    bool operator==(const Selection&) const = default;

    static Selection ofActions(std::vector<ActionRef> actions);

    /// Without whatever the scene lacks.
    Selection within(const Scene& scene) const;

    /// For each node, whether it is selected or lies under one that is.
    std::vector<bool> withDescendants(const Scene& scene) const;

    /// The selected actions; if there are none, a lone node's first circling action, or else its first.
    std::vector<ActionRef> actionsInFocus(const Scene& scene) const;
};

/// Null if there is no such action.
const Action* findAction(const Scene& scene, const ActionRef& action);

std::vector<NodeIndex> indicesOf(const Scene& scene, std::span<const NodeId> ids);

} // namespace epicycle
