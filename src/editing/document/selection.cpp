#include "editing/document/selection.h"

#include <unordered_set>

namespace epicycle {

Selection Selection::ofActions(std::vector<ActionRef> actions)
{
    Selection selection{.actions = std::move(actions)};
    std::unordered_set<std::string_view> seen;
    for (const ActionRef& action : selection.actions) {
        if (seen.insert(action.node).second)
            selection.nodes.push_back(action.node);
    }
    return selection;
}

Selection Selection::within(const Scene& scene) const
{
    Selection kept = *this;
    std::erase_if(kept.nodes, [&scene](const NodeId& id) { return scene.graph().find(id) == noIndex; });
    std::erase_if(kept.actions, [&scene](const ActionRef& action) { return !findAction(scene, action); });
    return kept;
}

std::vector<bool> Selection::withDescendants(const Scene& scene) const
{
    return scene.graph().descendantsOf(indicesOf(scene, nodes));
}

std::vector<ActionRef> Selection::actionsInFocus(const Scene& scene) const
{
    if (!actions.empty() || nodes.size() != 1)
        return actions;
    const std::vector<Action>& own = scene.node(scene.graph().find(nodes.front())).actions;
    if (own.empty())
        return {};
    const auto circling =
        std::ranges::find_if(own, [](const Action& action) { return action.type().circles(); });
    return {{nodes.front(), (circling == own.end() ? own.front() : *circling).serial}};
}

const Action* findAction(const Scene& scene, const ActionRef& action)
{
    const NodeIndex node = scene.graph().find(action.node);
    return node == noIndex ? nullptr : scene.node(node).find(action.serial);
}

std::vector<NodeIndex> indicesOf(const Scene& scene, std::span<const NodeId> ids)
{
    std::vector<NodeIndex> indices;
    indices.reserve(ids.size());
    for (const NodeId& id : ids)
        indices.push_back(scene.graph().find(id));
    return indices;
}

} // namespace epicycle
