#pragma once

#include "motion/scene.h"

namespace epicycle {

struct ActionRef {
    NodeId node;
    int serial = 0;

    auto operator<=>(const ActionRef&) const = default;
};

struct KeyRef {
    ActionRef clip;
    std::size_t index = 0; ///< Among the clip's timed keys.

    auto operator<=>(const KeyRef&) const = default;
};

/// What commands act on. The nodes of selected actions and keys are selected too.
struct Selection {
    std::vector<NodeId> nodes;
    std::vector<ActionRef> actions; ///< Never an `animate`, for which its keys stand.
    std::vector<KeyRef> keys;
    bool areActionsNew = false; ///< Then it was their nodes that the user picked.

    bool operator==(const Selection&) const = default;

    static Selection ofActions(std::vector<ActionRef> actions, std::vector<KeyRef> keys = {});
    static Selection ofNewActions(std::vector<ActionRef> actions);

    /// The action, or for an `animate`, all its keys.
    static Selection ofClip(const Scene& scene, const ActionRef& clip);
    bool isOfWholeNodes() const { return actions.empty() && keys.empty(); }

    /// Without whatever the scene lacks.
    Selection within(const Scene& scene) const;

    /// For each node, whether it is selected or lies under one that is.
    std::vector<bool> withDescendants(const Scene& scene) const;

    /// The selected actions. If there are none, for a lone node: the action that its first selected key is
    /// on, or its first circling action, or its first.
    std::vector<ActionRef> actionsInFocus(const Scene& scene) const;
};

/// Null if there is no such action.
const Action* findAction(const Scene& scene, const ActionRef& action);

std::vector<NodeIndex> indicesOf(const Scene& scene, std::span<const NodeId> ids);

} // namespace epicycle
