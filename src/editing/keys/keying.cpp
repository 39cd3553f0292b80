#include "editing/keys/keying.h"

#include "editing/document/draft.h"
#include "editing/keys/speed_keys.h"

#include <QCoreApplication>
#include <ranges>

namespace epicycle {
namespace {

using Mode = Animate::Mode;

Mode modeOf(const Action& clip)
{
    return clip.as<Animate>()->mode;
}

KeyValue rounded(Components components, std::size_t count)
{
    for (double& component : components)
        component = roundForFile(component);
    return keyValueOf(components, count);
}

/// Those of a node's clips that are on one property, at one time.
class Channel {
public:
    Channel(Node& node, const Keyable& property, const KeyTime& time)
        : m_node(node)
        , m_property(property)
        , m_time(time)
        , m_clips(clipsOn(node, property.address))
    {
    }

    Mode usualMode() const { return keysShouldAdd(m_node, m_property) ? Mode::Add : Mode::Set; }

    /// The last clip to have set the value, or else the first that will.
    const Action* setter() const
    {
        const Action* found = nullptr;
        for (const Action* clip : m_clips) {
            if ((modeOf(*clip) == Mode::Set || (modeOf(*clip) == usualMode() && clip->name.empty()))
                && (!found || hasReached(m_time.clock, clip->timing.start)))
                found = clip;
        }
        return found;
    }

    /// The last clip that adds or multiplies, and is on a key that has an effect.
    const Action* overlayOnKey() const
    {
        for (const Action* clip : m_clips | std::views::reverse) {
            const Keys keys = modeOf(*clip) == Mode::Set ? Keys() : timedKeys(m_node, *clip);
            const double neutral = modeOf(*clip) == Mode::Add ? 0 : 1;
            const auto index = keyAt(keys, timeAmongKeys(*clip, m_time));
            if (index && keys[*index].value != keyValueOf({neutral, neutral}, m_property.componentCount()))
                return clip;
        }
        return nullptr;
    }

    /// What a clip, or for null the property itself, must give for the result to be `wanted`.
    KeyValue solve(const Action* unknown, const KeyValue& wanted) const
    {
        if (m_property.kind == Kind::Color || m_property.isProgress() || m_clips.empty())
            return wanted;
        const Components atZero = resultWith(unknown, 0);
        const Components atOne = resultWith(unknown, 1);
        Components value = componentsOf(wanted);
        for (std::size_t c = 0; c < m_property.componentCount(); ++c) {
            if (std::abs(atOne[c] - atZero[c]) > 1e-6)
                value[c] = (value[c] - atZero[c]) / (atOne[c] - atZero[c]);
        }
        return rounded(value, m_property.componentCount());
    }

    void putIn(const Action& clip, const KeyValue& value) const
    {
        Keys keys = timedKeys(m_node, clip);
        putKey(keys, timeAmongKeys(clip, m_time), value);
        setTimedKeys(m_node, clip.serial, std::move(keys));
    }

    void startKeys(const KeyValue& value, bool keepsStart) const
    {
        Action* action =
            m_property.address.part == Part::Action ? m_node.find(m_property.address.action) : nullptr;
        if (action && m_property.isProgress())
            prepareForSpeedKeys(*action, m_time.projectDuration);

        Keys keys;
        if (keepsStart)
            putKey(keys, action ? action->timing.playsFrom() : 0,
                   valueAt(m_node, nullptr, m_property, m_time));
        putKey(keys, std::max(0.0, m_time.clock - (action ? m_time.copy * action->timing.stagger : 0)),
               value);
        for (Key& key : usualMode() == Mode::Add ? std::span(keys) : std::span<Key>())
            key.value = offsetFromBase(m_node, m_property, key.value);
        addClip(m_node, m_property, std::move(keys), usualMode());
    }

    /// Changes the property and every key that sets it, so that the first becomes the second.
    void shift(const KeyValue& from, const KeyValue& to) const
    {
        const Action* source =
            setter() && hasReached(m_time.clock, setter()->timing.start) ? setter() : nullptr;
        const Components before = componentsOf(solve(source, from));
        const Components after = componentsOf(solve(source, to));
        const auto shifted = [&](const KeyValue& old) {
            Components value = componentsOf(old);
            for (std::size_t c = 0; c < value.size(); ++c)
                value[c] = m_property.info->unit == Unit::Ratio && before[c] != 0
                               ? value[c] * after[c] / before[c]
                               : value[c] + after[c] - before[c];
            return rounded(value, m_property.componentCount());
        };
        if (valueOf(m_node, m_property) != Value())
            setValue(m_node, m_property, toValue(shifted(baseValue(m_node, m_property))));
        for (const Action* clip : m_clips) {
            if (modeOf(*clip) != Mode::Set)
                continue;
            for (Key& key : m_node.find(clip->serial)->as<Animate>()->keys)
                key.value = shifted(key.value);
        }
    }

private:
    Components resultWith(const Action* unknown, double number) const
    {
        Components value = unknown ? componentsOf(baseValue(m_node, m_property)) : Components{number, number};
        for (const Action* clip : m_clips) {
            const KeyClip reader(*clip, m_time.projectLoops, {});
            if (clip != unknown && !reader.hasTakenHold(m_time))
                continue;
            const Components keyed = clip == unknown ? Components{number, number} : reader.at(m_time);
            for (std::size_t c = 0; c < value.size(); ++c)
                value[c] = Animate::combine(modeOf(*clip), value[c], keyed[c]);
        }
        return value;
    }

    Node& m_node;
    const Keyable& m_property;
    const KeyTime& m_time;
    std::vector<const Action*> m_clips;
};

KeyValue valueNow(const Node& node, const Keyable& property, const KeyTime& time)
{
    return valueAt(node, NodeKeys::of(node, time.projectLoops).get(), property, time);
}

bool isOnKey(const Node& node, const Action& clip, const KeyTime& time)
{
    const double among = timeAmongKeys(clip, time);
    // A click on the diamond would take a key from every beat of a pulse.
    if (modeOf(clip) != Mode::Set && !clip.name.empty()
        && !isSameTime(among, time.clock - time.copy * clip.timing.stagger))
        return false;
    return holdsSpeeds(node, clip)
               ? keyAt(timedKeys(node, clip), among).has_value()
               : keyAt(clip.as<Animate>()->keys, among - clip.timing.playsFrom()).has_value();
}

} // namespace

KeyTime KeyTime::of(const Scene& scene, NodeIndex node, double time, int copy)
{
    const InstanceIndex instance = scene.firstInstance(node) + copy % scene.graph().instanceCount(node);
    return {{scene.clock(instance, time), scene.instances()[instance].placeInRing},
            scene.animation().wraps(),
            scene.animation().duration,
            scene.settings().hasSeveralAnimations()};
}

double timeAmongKeys(const Action& clip, const KeyTime& time)
{
    const Timing& timing = clip.timing;
    const double own = time.clock - time.copy * timing.stagger;
    const bool isInRepeat =
        timing.repeat > 1
        && (!hasReached(timing.playsFrom() + timing.duration, own)
            || (timing.hasAlwaysRun(time.projectLoops) && !hasReached(own, timing.playsFrom())));
    if (!isInRepeat && timing.ease.family == Ease::Family::Linear)
        return std::max(0.0, own);
    return timing.playsFrom()
           + timing.duration * timing.progress(time.clock, true, timing.waitOf(time.copy), time.projectLoops);
}

KeyState keyStateAt(const Node& node, const NodeKeys* keys, const Keyable& property, const KeyTime& time)
{
    const KeyChannel* channel = keys ? keys->find(property.address) : nullptr;
    if (!channel)
        return KeyState::NoKeys;
    return std::ranges::any_of(channel->clips,
                               [&](const KeyClip& clip) { return isOnKey(node, clip.action(), time); })
               ? KeyState::OnKey
               : KeyState::BetweenKeys;
}

KeyValue valueAt(const Node& node, const NodeKeys* keys, const Keyable& property, const KeyTime& time)
{
    const KeyChannel* channel = keys ? keys->find(property.address) : nullptr;
    if (!property.isProgress())
        return channel ? keyValueOf(keys->valueOf(*channel, time), property.componentCount())
                       : baseValue(node, property);
    if (!channel || !holdsSpeeds(node, channel->clips.back().action()))
        return meanSpeed(*node.find(property.address.action));
    const Action& clip = channel->clips.back().action();
    const Keys speeds = timedKeys(node, clip);
    return KeyCurve(speeds).at(timeAmongKeys(clip, time))[0];
}

void setValueAt(Node& node, const Keyable& property, const KeyTime& time, const KeyValue& value,
                Keying keying)
{
    const Channel channel(node, property, time);
    const Action* clip = channel.overlayOnKey() ? channel.overlayOnKey() : channel.setter();
    if (property.isProgress() && clip && !holdsSpeeds(node, *clip))
        throw Refusal(QCoreApplication::translate(
            "Keying", "This action's keys are not plain speeds. Change them on the timeline instead."));

    if (keying == Keying::Shift && !property.isProgress())
        channel.shift(valueNow(node, property, time), value);
    else if (clip)
        channel.putIn(*clip, channel.solve(clip, value));
    else if (keying == Keying::Auto)
        channel.startKeys(channel.solve(nullptr, value), true);
    else if (property.isProgress())
        setMeanSpeed(*node.find(property.address.action), std::get<double>(value));
    else
        setValue(node, property, toValue(channel.solve(nullptr, value)));
}

void addKeyAt(Node& node, const Keyable& property, const KeyTime& time)
{
    const Channel channel(node, property, time);
    if (const Action* clip = channel.setter()) {
        const Keys keys = timedKeys(node, *clip);
        channel.putIn(*clip,
                      rounded(KeyCurve(keys).at(timeAmongKeys(*clip, time)), property.componentCount()));
    } else {
        channel.startKeys(valueAt(node, nullptr, property, time), false);
    }
}

void removeKeyAt(Node& node, const Keyable& property, const KeyTime& time)
{
    const std::vector<const Action*> clips = clipsOn(node, property.address);
    // A key that sets the value goes before a preset's does.
    for (const bool sets : {true, false}) {
        for (const Action* clip : clips | std::views::reverse) {
            const Keys keys = (modeOf(*clip) == Mode::Set) == sets ? timedKeys(node, *clip) : Keys();
            if (const auto index = keyAt(keys, timeAmongKeys(*clip, time))) {
                std::vector<bool> marked(keys.size());
                marked[*index] = true;
                return removeKeys(node, clip->serial, marked, time.isSceneShared);
            }
        }
    }
}

} // namespace epicycle
