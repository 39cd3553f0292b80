#include "editing/loops/loop_returns.h"

#include "editing/actions/action_editor.h"
#include "editing/keys/key_clips.h"

namespace epicycle {
namespace {

Node& edit(Project& project, std::size_t index)
{
    const auto copy = std::make_shared<Node>(*project.nodes[index]);
    project.nodes[index] = copy;
    return *copy;
}

bool areOneWayKeys(const Node& node, const Action& clip)
{
    const auto target = targetOf(node, clip);
    if (!target || target->isProgress() || clip.timing.repeat != 1)
        return false;
    const Keys& keys = clip.as<Animate>()->keys;
    const bool isHeading = target->info->unit == Unit::Degrees && target->address.part != Part::Look;
    if (isHeading
        && std::remainder(std::get<double>(keys.back().value) - std::get<double>(keys.front().value), 360)
               == 0)
        return false;

    // A later clip of the same kind, as Pop out is to Pop in, may be what brings it back.
    return keys.front().value != keys.back().value
           && std::ranges::none_of(clipsOn(node, target->address), [&](const Action* other) {
                  return other != &clip && other->timing.repeat == 1
                         && other->as<Animate>()->mode == clip.as<Animate>()->mode;
              });
}

void returnKeys(Node& node, int serial, double end)
{
    Action& clip = *node.find(serial);
    Keys keys = timedKeys(node, clip);
    const double first = keys.front().time;
    const double last = keys.back().time;
    if (hasReached(first, end))
        return;
    if (hasReached(last + (last - first) / 4, end)) {
        retimeAction(clip, {first, first, (end - first) / 2 / (last - first)});
        clip.timing.repeat = 2;
        clip.timing.yoyo = true;
        return;
    }
    const Ease back = keys.front().ease.mirrored();
    putKey(keys, std::max(last, end - (last - first)), KeyValue(keys.back().value));
    keys.back().ease = back.family == Ease::Family::Hold ? smoothEase : back;
    putKey(keys, end, KeyValue(keys.front().value));
    setTimedKeys(node, serial, std::move(keys));
}

} // namespace

std::vector<OneWayAction> findOneWayActions(const Project& project, const std::vector<bool>& marked)
{
    std::vector<OneWayAction> found;
    for (std::size_t index = 0; index < project.nodes.size(); ++index) {
        const Node& node = *project.nodes[index];
        for (std::size_t i = 0; marked[index] && i < node.actions.size(); ++i) {
            const Action& action = node.actions[i];
            if (const Animation& animation = project.settings.animation();
                animation.hasIntro() && hasReached(animation.loopFrom, action.timing.playsUntil()))
                continue;
            if (action.type().isKeys()) {
                if (areOneWayKeys(node, action))
                    found.push_back({index, i, node.actions.size(), action});
                continue;
            }
            const auto isFollowedBy = [&action](const Action& other) {
                return other.type().changes == action.type().changes && !other.type().circles()
                       && &other != &action && !hasReached(action.timing.start, other.timing.end());
            };
            if (editorFor(action).returnTo(action, node.rest) && action.timing.repeat == 1
                && !hasReached(action.timing.start, project.settings.animation().duration)
                && std::ranges::none_of(node.actions, isFollowedBy))
                found.push_back({index, i, node.actions.size(), action});
        }
    }
    return found;
}

Project withReturns(Project project, std::span<const OneWayAction> actions)
{
    const double end = project.settings.animation().duration;
    for (const OneWayAction& oneWay : actions) {
        Node& node = edit(project, oneWay.node);
        if (oneWay.original.type().isKeys()) {
            returnKeys(node, oneWay.original.serial, end);
            continue;
        }
        Timing& timing = node.actions[oneWay.action].timing;
        const std::optional<Effect> back =
            editorFor(node.actions[oneWay.action]).returnTo(node.actions[oneWay.action], node.rest);
        if (!back || hasReached(timing.playsFrom(), end))
            continue;
        if (hasReached(timing.playsUntil() + timing.duration, end)) {
            timing.duration = (end - timing.playsFrom()) / 2;
            timing.repeat = 2;
            timing.yoyo = true;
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
        node.actions[oneWay.action] = oneWay.original;
    }
    return project;
}

} // namespace epicycle
