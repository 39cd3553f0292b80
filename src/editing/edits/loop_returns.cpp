#include "editing/edits/loop_returns.h"

namespace epicycle {
namespace {

/// The effect that takes a node back to its rest pose. Turns have none, since they close by being whole.
std::optional<Effect> returnOf(const Action& action, const Pose& rest)
{
    if (const auto* move = action.as<MoveBy>())
        return MoveBy{-move->offset};
    if (action.as<MoveTo>())
        return MoveTo{rest.position};
    if (action.as<ScaleTo>())
        return ScaleTo{rest.scale};
    if (action.as<FadeTo>())
        return FadeTo{rest.opacity};
    return std::nullopt;
}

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
                return other.type().family == action.type().family && &other != &action
                       && !hasReached(action.timing.start, other.timing.end());
            };
            if (returnOf(action, node.rest) && action.timing.repeat == 1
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
        const std::optional<Effect> back = returnOf(node.actions[oneWay.action], node.rest);
        if (!back || hasReached(timing.start, end))
            continue;
        if (hasReached(timing.end() + timing.duration, end)) {
            timing = {timing.start, (end - timing.start) / 2, 2, true, timing.ease};
        } else {
            const Timing last{
                .start = end - timing.duration, .duration = timing.duration, .ease = timing.ease.mirrored()};
            node.actions.push_back({*back, last});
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
