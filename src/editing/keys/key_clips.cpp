#include "editing/keys/key_clips.h"

#include "editing/keys/speed_keys.h"
#include "model/vary/variations.h"

#include <algorithm>

namespace epicycle {
namespace {

/// Of the keys at one time, the last stays.
void sortKeys(Keys& keys)
{
    std::ranges::stable_sort(keys, {}, &Key::time);
    const auto areTogether = [](const Key& a, const Key& b) { return isSameTime(a.time, b.time); };
    keys.erase(keys.begin(), std::unique(keys.rbegin(), keys.rend(), areTogether).base());
}

void fitClip(Action& clip, Keys keys)
{
    Timing& timing = clip.timing;
    Keys& own = clip.as<Animate>()->keys;
    double from = keys.front().time;
    double until = keys.back().time;
    if (!own.empty() && own.front().time > timeTolerance)
        from = std::min(from, timing.playsFrom());
    if (!own.empty() && !hasReached(own.back().time, timing.duration))
        until = std::max(until, timing.playsFrom() + timing.duration);

    timing.start = std::min(timing.start, from);
    timing.wait = roundTime(from - timing.start);
    timing.duration = roundTime(until - from);
    if (timing.duration <= timeTolerance)
        timing.repeat = 1;
    for (Key& key : keys)
        key.time = roundTime(key.time - from);
    own = std::move(keys);
}

} // namespace

std::vector<const Action*> clipsOn(const Node& node, const PropertyAddress& address)
{
    std::vector<const Action*> clips;
    for (const Action& action : node.actions) {
        if (const auto target = targetOf(node, action); target && target->address == address)
            clips.push_back(&action);
    }
    std::ranges::stable_sort(clips, {}, [](const Action* clip) { return clip->timing.start; });
    return clips;
}

int actionKeyedBy(const Node& node, const Action& clip)
{
    const auto target = targetOf(node, clip);
    return target ? target->address.action : noSerial;
}

std::vector<const Action*> clipsOnAction(const Node& node, int serial)
{
    std::vector<const Action*> clips;
    const Action* keyed = node.find(serial);
    if (!keyed || keyed->id.empty())
        return clips;
    const std::string prefix = keyed->id + '.';
    for (const Action& action : node.actions) {
        if (const auto* animate = action.as<Animate>(); animate && animate->property.starts_with(prefix))
            clips.push_back(&action);
    }
    return clips;
}

bool keysShouldAdd(const Node& node, const Keyable& property)
{
    return property.kind != Kind::Color && Variations(node, 1).affects(property);
}

KeyValue offsetFromBase(const Node& node, const Keyable& property, const KeyValue& value)
{
    const Components own = componentsOf(value);
    const Components base = componentsOf(baseValue(node, property));
    return keyValueOf({roundForFile(own[0] - base[0]), roundForFile(own[1] - base[1])},
                      property.componentCount());
}

Keys timedKeys(const Node& node, const Action& clip)
{
    Keys keys = clip.as<Animate>()->keys;
    for (Key& key : keys)
        key.time = roundTime(key.time + clip.timing.playsFrom());
    return holdsSpeeds(node, clip) ? speedsOfProgress(*node.find(actionKeyedBy(node, clip)), keys) : keys;
}

void setTimedKeys(Node& node, int clip, Keys keys)
{
    Action& action = *node.find(clip);
    Action* turning = holdsSpeeds(node, action) ? node.find(actionKeyedBy(node, action)) : nullptr;
    for (Key& key : keys)
        key.time = turning ? std::clamp(key.time, turning->timing.playsFrom(), turning->timing.playsUntil())
                           : std::max(0.0, key.time);
    sortKeys(keys);
    fitClip(action, turning ? progressOfSpeeds(*turning, std::move(keys)) : std::move(keys));
}

int addClip(Node& node, const Keyable& target, Keys timed, Animate::Mode mode)
{
    const Action* keyed = target.address.part == Part::Action ? node.find(target.address.action) : nullptr;
    Action clip{Animate{claimAddress(node, target.address), {}, mode},
                {.stagger = keyed ? keyed->timing.stagger : 0}};

    // What sets the value goes before what adds to it, or it would override that.
    const std::vector<const Action*> others = clipsOn(node, target.address);
    const auto place = mode == Animate::Mode::Set && !others.empty() ? others.front() - node.actions.data()
                                                                     : std::ssize(node.actions);
    const int serial = node.add(std::move(clip));
    std::rotate(node.actions.begin() + place, node.actions.end() - 1, node.actions.end());
    setTimedKeys(node, serial, std::move(timed));
    return serial;
}

void removeKeys(Node& node, int clip, const std::vector<bool>& marked, bool isSceneShared)
{
    const Action& action = *node.find(clip);
    const Keys keys = timedKeys(node, action);
    Keys kept;
    for (std::size_t i = 0; i < keys.size(); ++i) {
        if (!marked[i])
            kept.push_back(keys[i]);
    }
    if (!kept.empty())
        return setTimedKeys(node, clip, std::move(kept));

    const auto target = targetOf(node, action);
    const Value value = toValue(keys.front().value);
    if (target && !target->isProgress() && (!isSceneShared || target->address.part == Part::Action)
        && action.as<Animate>()->mode == Animate::Mode::Set && hasReached(0, action.timing.start)
        && !validationError(*target->info, target->kind, value))
        setValue(node, *target, value);
    std::erase_if(node.actions, [clip](const Action& own) { return own.serial == clip; });
}

std::optional<std::size_t> keyAt(const Keys& keys, double time)
{
    const auto found = std::ranges::lower_bound(keys, time - timeTolerance, {}, &Key::time);
    if (found == keys.end() || !isSameTime(found->time, time))
        return std::nullopt;
    return static_cast<std::size_t>(found - keys.begin());
}

void putKey(Keys& keys, double time, const KeyValue& value)
{
    if (const auto index = keyAt(keys, time)) {
        keys[*index].value = value;
        return;
    }
    const auto next = std::ranges::lower_bound(keys, time, {}, &Key::time);
    const bool isInSpan = next != keys.begin() && next != keys.end();
    keys.insert(next, {time, value, isInSpan ? std::prev(next)->ease : smoothEase});
}

void retimeAction(Action& action, TimeMap map)
{
    Timing& timing = action.timing;
    auto* animate = action.as<Animate>();
    const double from = map(timing.playsFrom());
    const double cut = animate ? std::max(0.0, -from) : 0;

    if (!animate || timing.start > 0) // Keys that hold from 0 go on doing so.
        timing.start = std::max(0.0, map(timing.start));
    timing.wait = std::max(0.0, roundTime(from - timing.start));
    timing.duration = std::max(0.0, roundTime(timing.duration * map.factor - cut));
    if (!animate)
        return;
    for (Key& key : animate->keys)
        key.time = std::max(0.0, roundTime(key.time * map.factor - cut));
    sortKeys(animate->keys);
    if (timing.duration <= timeTolerance)
        timing.repeat = 1;
}

std::string claimAddress(Node& node, const PropertyAddress& address)
{
    if (Action* action = address.part == Part::Action ? node.find(address.action) : nullptr) {
        for (int number = 1; action->id.empty(); ++number) {
            std::string id = std::string(action->type().key) + (number > 1 ? std::to_string(number) : "");
            // A deleted action's clips stay until the draft is settled, and must not pass to this one.
            const auto isTaken = [&id](const Action& other) {
                const auto* animate = other.as<Animate>();
                return other.id == id || (animate && animate->property.starts_with(id + '.'));
            };
            if (!node.hasAnywhere(isTaken) && std::ranges::none_of(node.vary, [&id](const Vary& vary) {
                    return vary.property.starts_with(id + '.');
                }))
                action->id = std::move(id);
        }
    }
    return addressText(node, address);
}

} // namespace epicycle
