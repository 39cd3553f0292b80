#include "editing/edits/loop_returns.h"

#include "editing/actions/action_editor.h"

namespace epicycle {
namespace {

Node& edit(Project& project, std::size_t index)
{
    const auto copy = std::make_shared<Node>(*project.nodes[index]);
    project.nodes[index] = copy;
    return *copy;
}

} // namespace

std::vector<OneWayAction> findOneWayActions(const Project& project, const std::vector<bool>& marked)
{
    std::vector<OneWayAction> found;
    for (std::size_t index = 0; index < project.nodes.size(); ++index) {
        const Node& node = *project.nodes[index];
        for (std::size_t i = 0; marked[index] && i < node.actions.size(); ++i) {
            const Action& action = node.actions[i];
            const auto isFollowedBy = [&action](const Action& other) {
                return other.type().changes == action.type().changes && !other.type().circles()
                       && &other != &action && !hasReached(action.timing.start, other.timing.end());
            };
            if (editorFor(action).returnTo(action, node.rest) && action.timing.repeat == 1
                && !hasReached(action.timing.start, project.settings.duration)
                && std::ranges::none_of(node.actions, isFollowedBy))
                found.push_back({index, i, node.actions.size(), action.timing});
        }
    }
    return found;
}

Project withReturns(Project project, std::span<const OneWayAction> actions)
{
    const double end = project.settings.duration;
    for (const OneWayAction& oneWay : actions) {
        Node& node = edit(project, oneWay.node);
        Timing& timing = node.actions[oneWay.action].timing;
        const std::optional<Effect> back =
            editorFor(node.actions[oneWay.action]).returnTo(node.actions[oneWay.action], node.rest);
        if (!back || hasReached(timing.start, end))
            continue;
        if (hasReached(timing.end() + timing.duration, end)) {
            timing = {timing.start, (end - timing.start) / 2, 2, true, timing.ease};
        } else {
            const Timing last{
                .start = end - timing.duration, .duration = timing.duration, .ease = timing.ease.mirrored()};
            node.add({*back, last});
        }
    }
    return project;
}

Project withoutReturns(Project project, std::span<const OneWayAction> actions)
{
    for (const OneWayAction& oneWay : actions) {
        Node& node = edit(project, oneWay.node);
        node.actions.resize(oneWay.actionCount);
        node.actions[oneWay.action].timing = oneWay.timing;
    }
    return project;
}

} // namespace epicycle
