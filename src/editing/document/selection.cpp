#include "editing/document/selection.h"
#include "editing/keys/key_clips.h"

#include <map>
#include <unordered_set>

namespace epicycle {

Selection Selection::ofActions(std::vector<ActionRef> actions, std::vector<KeyRef> keys)
{
    Selection selection{.actions = std::move(actions), .keys = std::move(keys)};
    std::unordered_set<std::string_view> seen;
    const auto add = [&](const NodeId& id) {
        if (seen.insert(id).second)
            selection.nodes.push_back(id);
    };
    for (const ActionRef& action : selection.actions)
        add(action.node);
    for (const KeyRef& key : selection.keys)
        add(key.clip.node);
    return selection;
}

Selection Selection::ofNewActions(std::vector<ActionRef> actions)
{
    Selection selection = ofActions(std::move(actions));
    selection.areActionsNew = true;
    return selection;
}

Selection Selection::ofClip(const Scene& scene, const ActionRef& clip)
{
    const Action& action = *findAction(scene, clip);
    if (!action.type().isKeys())
        return ofActions({clip});
    std::vector<KeyRef> keys(timedKeys(scene.node(clip.node), action).size(), {clip});
    for (std::size_t i = 0; i < keys.size(); ++i)
        keys[i].index = i;
    return ofActions({}, std::move(keys));
}

Selection Selection::within(const Scene& scene) const
{
    Selection kept = *this;
    std::erase_if(kept.nodes, [&scene](const NodeId& id) { return scene.graph().find(id) == noIndex; });
    std::erase_if(kept.actions, [&scene](const ActionRef& action) {
        const Action* found = findAction(scene, action);
        return !found || found->type().isKeys();
    });

    std::map<ActionRef, std::size_t> counts;
    std::erase_if(kept.keys, [&](const KeyRef& key) {
        const auto [count, isNew] = counts.try_emplace(key.clip);
        if (const Action* clip = isNew ? findAction(scene, key.clip) : nullptr; clip && clip->type().isKeys())
            count->second = timedKeys(scene.node(key.clip.node), *clip).size();
        return key.index >= count->second;
    });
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
    const Node& node = scene.node(nodes.front());
    const Action* clip = keys.empty() ? nullptr : node.find(keys.front().clip.serial);
    if (const int keyed = clip ? actionKeyedBy(node, *clip) : noSerial; keyed != noSerial)
        return {{node.id, keyed}};

    auto first =
        std::ranges::find_if(node.actions, [](const Action& action) { return action.type().circles(); });
    if (first == node.actions.end())
        first =
            std::ranges::find_if(node.actions, [](const Action& action) { return !action.type().isKeys(); });
    if (first == node.actions.end())
        return {};
    return {{node.id, first->serial}};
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
