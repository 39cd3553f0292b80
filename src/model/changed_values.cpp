#include "model/changed_values.h"

#include "model/keys/keyable.h"
#include "model/looks/shape_contours.h"
#include "model/project_limits.h"

namespace epicycle {
namespace {

bool isWiredAlike(const Action& a, const Action& b)
{
    const auto references = [](const Action& action) {
        std::vector<std::string_view> ids{action.pivotNode() ? std::string_view(*action.pivotNode())
                                                             : std::string_view()};
        action.forEachReference([&ids](std::string_view /*key*/, const NodeId& id) { ids.emplace_back(id); });
        return ids;
    };
    return a.effect == b.effect
           || ((a.effect.index() == b.effect.index() || (!a.type().looksBack && !b.type().looksBack))
               && a.type().isKeys() == b.type().isKeys() && references(a) == references(b));
}

bool isWiredAlike(const Node& a, const Node& b)
{
    return a.id == b.id && a.parent == b.parent && a.copies == b.copies && a.vary.size() == b.vary.size()
           && a.stored == b.stored && canBeFollowed(a.look.shape) == canBeFollowed(b.look.shape)
           && std::ranges::equal(a.actions, b.actions,
                                 [](const Action& x, const Action& y) { return isWiredAlike(x, y); });
}

std::size_t allKeysOf(const Project& project)
{
    std::size_t count = 0;
    for (const SharedNode& node : project.nodes)
        node->forEachActionList(0, [&count](const std::vector<Action>& actions, std::size_t /*animation*/) {
            count += keyCount(actions);
        });
    return count;
}

} // namespace

std::optional<std::vector<NodeIndex>> changedValues(const Project& before, const Project& after)
{
    const Settings& old = before.settings;
    const Settings& now = after.settings;
    if (before.nodes.size() != after.nodes.size() || old.animations.size() != now.animations.size()
        || old.openAnimation != now.openAnimation || old.animation().wraps() != now.animation().wraps()
        || old.animation().duration != now.animation().duration)
        return std::nullopt;
    std::vector<NodeIndex> changed;
    for (NodeIndex node = 0; node < std::ssize(after.nodes); ++node) {
        if (before.nodes[node] == after.nodes[node])
            continue;
        if (!isWiredAlike(*before.nodes[node], *after.nodes[node]))
            return std::nullopt;
        changed.push_back(node);
    }
    // It is the graph that reports the limits.
    const auto hasMoreKeys = [&](NodeIndex node) {
        return keyCount(*after.nodes[node]) > keyCount(*before.nodes[node]);
    };
    if (std::ranges::any_of(changed, hasMoreKeys) && allKeysOf(after) > limits::keys)
        return std::nullopt;
    return changed;
}

} // namespace epicycle
