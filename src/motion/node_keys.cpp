#include "motion/node_keys.h"

namespace epicycle {
namespace {

std::pair<Part, int> ownerOf(const KeyChannel& channel)
{
    return {channel.target.address.part, channel.target.address.action};
}

} // namespace

Action withoutTexts(const Action& action)
{
    Action bare{action.effect, action.timing};
    bare.serial = action.serial;
    bare.timing.ease.unknown.clear();
    bare.forEachReference(
        [](std::string_view /*key*/, NodeId& id) { id.resize(std::min<std::size_t>(id.size(), 1)); });
    return bare;
}

KeyClip::KeyClip(const Action& action, bool projectLoops, std::span<const KeyClip> earlier)
    : m_start(action.timing.start)
    , m_wait(action.timing.wait)
    , m_stagger(action.timing.stagger)
    , m_duration(action.timing.duration)
    , m_playsOnce(action.timing.repeat == 1 && action.timing.ease.family == Ease::Family::Linear)
    , m_projectLoops(projectLoops)
    , m_mode(action.as<Animate>()->mode)
    , m_curve(action.as<Animate>()->keys)
    , m_action(&action)
{
    for (const KeyClip& other : earlier) {
        const Timing& timing = other.action().timing;
        if (other.m_mode == Animate::Mode::Set && timing.waitOf(1) > 0 && isSameTime(timing.end(), m_start)
            && !action.timing.hasAlwaysRun(projectLoops))
            m_handovers.push_back(&timing);
    }
}

bool KeyClip::hasTakenHold(CopyTime time) const
{
    return hasBegun(time)
           && (hasReached(time.clock, m_start + m_wait + time.copy * m_stagger)
               || std::ranges::all_of(m_handovers, [&](const Timing* other) {
                      return hasReached(time.clock, m_start + other->waitOf(time.copy));
                  }));
}

std::optional<Components> KeyChannel::at(CopyTime time, const Components& from) const
{
    Components value = from;
    bool hasBegun = false;
    for (const KeyClip& clip : clips) {
        if (!clip.hasTakenHold(time))
            continue;
        hasBegun = true;
        const Components keyed = clip.at(time);
        for (std::size_t c = 0; c < value.size(); ++c)
            value[c] = Animate::combine(clip.mode(), value[c], keyed[c]);
    }
    if (!hasBegun)
        return std::nullopt;
    return value != from || isVaried ? target.clamped(value) : value;
}

NodeKeys::NodeKeys(const Node& node, bool projectLoops, const Variations* variations)
    : m_node(node)
    , m_variations(variations)
{
    std::vector<std::pair<Keyable, const Action*>> clips;
    for (const std::size_t index : appliedOrder(node.actions)) {
        if (const auto target = targetOf(node, node.actions[index]))
            clips.emplace_back(*target, &node.actions[index]);
    }
    std::ranges::stable_sort(clips, {}, [](const auto& clip) {
        return std::tuple(clip.first.address.part, clip.first.address.action, clip.first.index);
    });
    m_channels.reserve(clips.size());
    for (const auto& [target, action] : clips) {
        if (m_channels.empty() || m_channels.back().target.address != target.address)
            m_channels.push_back({target, componentsOf(baseValue(node, target)),
                                  !target.isProgress() && epicycle::valueOf(node, target) == Value(),
                                  variations && variations->affects(target)});
        std::vector<KeyClip>& earlier = m_channels.back().clips;
        earlier.push_back(
            KeyClip(*action, projectLoops, earlier)); // NOLINT(modernize-use-emplace): it reads the list.
        m_parts |= 1U << static_cast<unsigned>(target.address.part);
    }
    for (const KeyChannel& channel : m_channels) {
        const auto [part, serial] = ownerOf(channel);
        if (part == Part::Action && (m_actions.empty() || m_actions.back().bare.serial != serial))
            m_actions.push_back({withoutTexts(*node.find(serial))});
        if (channel.target.isProgress())
            m_actions.back().progress = &channel;
    }
    m_position = find({Part::Node, "position"});
    m_rotation = find({Part::Node, "rotation"});
    m_scale = find({Part::Node, "scale"});
    m_opacity = find({Part::Node, "opacity"});
    m_arc = find({Part::Node, "arc"});
}

std::shared_ptr<const NodeKeys> NodeKeys::of(const Node& node, bool projectLoops,
                                             const Variations* variations)
{
    return keyCount(node) > 0 ? std::make_shared<const NodeKeys>(node, projectLoops, variations) : nullptr;
}

std::span<const KeyChannel> NodeKeys::channels(Part part, int action) const
{
    return std::ranges::equal_range(m_channels, std::pair(part, action), {}, ownerOf);
}

const KeyChannel* NodeKeys::find(const PropertyAddress& address) const
{
    for (const KeyChannel& channel : channels(address.part, address.action)) {
        if (channel.target.address.key == address.key)
            return &channel;
    }
    return nullptr;
}

const KeyedAction* NodeKeys::findAction(int serial) const
{
    const auto found = std::ranges::lower_bound(m_actions, serial, {},
                                                [](const KeyedAction& keyed) { return keyed.bare.serial; });
    return found != m_actions.end() && found->bare.serial == serial ? &*found : nullptr;
}

Components NodeKeys::baseOf(const KeyChannel& channel, CopyTime time) const
{
    const PropertyAddress& address = channel.target.address;
    const KeyChannel* followed =
        channel.isUnset ? find({address.part, channel.target.info->follows, address.action}) : nullptr;
    if (followed)
        return valueOf(*followed, time);
    return channel.isVaried && time.instance != noIndex
               ? m_variations->unclamped(channel.target, time.instance)
               : channel.base;
}

Components NodeKeys::valueOf(const KeyChannel& channel, CopyTime time) const
{
    const Components base = baseOf(channel, time);
    return channel.at(time, base).value_or(channel.isVaried ? channel.target.clamped(base) : base);
}

Pose NodeKeys::restAt(CopyTime time, const Pose& rest) const
{
    const auto vector = [&](const KeyChannel* channel, Vec2 unkeyed) {
        const Components value = channel ? valueOf(*channel, time) : Components{unkeyed.x, unkeyed.y};
        return Vec2{value[0], value[1]};
    };

    return {vector(m_position, rest.position), m_rotation ? valueOf(*m_rotation, time)[0] : rest.rotation,
            vector(m_scale, rest.scale), m_opacity ? valueOf(*m_opacity, time)[0] : rest.opacity};
}

double NodeKeys::arcAt(CopyTime time) const
{
    return m_arc ? valueOf(*m_arc, time)[0] : m_node.arc;
}

} // namespace epicycle
