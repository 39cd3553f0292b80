#include "editing/keys/carried_keys.h"

#include <map>

namespace epicycle {
namespace {

/// As claimAddress makes them. A game may rely on any other.
bool hasMadeUpId(const Action& action)
{
    return action.id.substr(0, action.id.find_last_not_of("0123456789") + 1) == action.type().key;
}

void followAction(const Node& before, Node& node, const Action& action)
{
    const Action* old = before.find(action.serial);
    if (!old || old->id != action.id || old->timing == action.timing)
        return;
    const bool hasLength = old->timing.duration > 0 && action.timing.duration > 0;
    const TimeMap map{old->timing.playsFrom(), action.timing.playsFrom(),
                      hasLength ? action.timing.duration / old->timing.duration : 1};
    for (const Action* found : clipsOnAction(node, action.serial)) {
        Action& clip = *node.find(found->serial);
        if (const Action* was = before.find(clip.serial); !was || *was != clip)
            continue; // The edit has seen to it.
        if (clip.timing.repeat != endless
            && (map.from != map.to || map.factor != 1)) // A pulse keeps its beat.
            retimeAction(clip, map);
        if (clip.timing.stagger == old->timing.stagger)
            clip.timing.stagger = action.timing.stagger;
    }
}

/// What an edit does to one property: its value before and after, and how that moves with each component.
struct ValueMap {
    Vec2 from;
    Vec2 to;
    Affine slope;

    void apply(Animate& animate) const
    {
        const auto factor = [](double mapped, double base, double old) {
            return base == 0 ? old : mapped / base;
        };
        for (Key& key : animate.keys) {
            const Components components = componentsOf(key.value);
            Vec2 value{components[0], components[1]};
            if (animate.mode == Animate::Mode::Add) {
                value = slope.mapVector(value);
            } else if (animate.mode == Animate::Mode::Set) {
                value = to + slope.mapVector(value - from);
            } else {
                const Vec2 mapped = to + slope.mapVector(Vec2{from.x * value.x, from.y * value.y} - from);
                value = {factor(mapped.x, to.x, value.x), factor(mapped.y, to.y, value.y)};
            }
            key.value = keyValueOf({roundForFile(value.x), roundForFile(value.y)}, componentCount(key.value));
        }
    }
};

Vec2 asVector(const KeyValue& value)
{
    const Components components = componentsOf(value);
    return {components[0], components[1]};
}

ValueMap probe(const Node& node, const Keyable& property, const std::function<void(Node&)>& edit)
{
    constexpr double step = 64; // Large beside rounding, and small beside a turn.
    const Vec2 from = asVector(baseValue(node, property));
    const auto resultFor = [&](Vec2 value) {
        Node copy = node;
        setValue(copy, property, toValue(keyValueOf({value.x, value.y}, property.componentCount())));
        edit(copy);
        const auto kept = findKeyable(copy, property.address);
        return kept ? asVector(baseValue(copy, *kept)) : value;
    };
    const Vec2 to = resultFor(from);
    Vec2 alongX = resultFor(from + Vec2{step, 0}) - to;
    if (property.info->unit == Unit::Degrees)
        alongX.x = std::remainder(alongX.x, 360);
    const Vec2 alongY = property.kind == Kind::Vector ? resultFor(from + Vec2{0, step}) - to : Vec2{0, step};
    return {from, to, {.xAxis = alongX / step, .yAxis = alongY / step}};
}

} // namespace

bool carryKeys(const Node& before, Node& node)
{
    if (keyCount(before) == 0)
        return false;
    for (const Action& action : node.actions) {
        if (!action.id.empty())
            followAction(before, node, action);
    }

    bool hasLost = false;
    std::vector<int> orphans;
    for (const Action& clip : node.actions) {
        if (!clip.type().isKeys() || targetOf(node, clip))
            continue;
        orphans.push_back(clip.serial);
        hasLost = hasLost || actionKeyedBy(before, clip) == noSerial;
    }
    std::erase_if(node.actions, [&orphans](const Action& action) {
        return std::ranges::count(orphans, action.serial) > 0;
    });

    for (Action& action : node.actions) {
        if (hasMadeUpId(action) && clipsOnAction(node, action.serial).empty()
            && !clipsOnAction(before, action.serial).empty())
            action.id.clear();
    }
    return hasLost;
}

int addActionWithKeys(Node& target, const Node& source, int serial, double shift)
{
    Action action = *source.find(serial);
    std::vector<std::pair<Action, PropertyAddress>> clips;
    for (const Action* clip : clipsOnAction(source, serial)) {
        if (const auto property = targetOf(source, *clip))
            clips.emplace_back(*clip, property->address);
    }

    if (std::ranges::count(target.actions, action.id, &Action::id) > 0 || hasMadeUpId(action))
        action.id.clear();
    action.timing.start = roundTime(action.timing.start + shift);
    const int added = target.add(std::move(action));
    for (auto& [clip, address] : clips) {
        address.action = added;
        clip.id.clear();
        clip.as<Animate>()->property = claimAddress(target, address);
        if (clip.timing.repeat != endless)
            retimeAction(clip, {0, shift});
        target.add(std::move(clip));
    }
    return added;
}

void replaceEffect(Node& node, int serial, Effect effect)
{
    const Node before = node;
    node.find(serial)->effect = std::move(effect);
    const std::vector<Keyable> candidates = keyablesOf(node);

    for (const Action* clip : clipsOnAction(before, serial)) {
        const auto old = targetOf(before, *clip);
        if (!old)
            continue;
        auto now = findKeyable(node, old->address);
        for (const Keyable& candidate : candidates) {
            if (!now && candidate.address.action == serial && candidate.kind == old->kind
                && candidate.info->unit == old->info->unit)
                now = candidate;
        }
        if (!now || now->isProgress())
            continue;
        Animate& animate = *node.find(clip->serial)->as<Animate>();
        animate.property = addressText(node, now->address);
        ValueMap{asVector(baseValue(before, *old)), asVector(baseValue(node, *now)), {}}.apply(animate);
    }
}

void editWithKeys(Node& node, const std::function<void(Node&)>& edit)
{
    std::vector<std::pair<int, ValueMap>> maps;
    std::map<PropertyAddress, ValueMap> known;
    for (const Action& clip : node.actions) {
        const auto property = targetOf(node, clip);
        if (!property || property->isProgress() || property->kind == Kind::Color
            || (property->address.part != Part::Node && property->address.part != Part::Action))
            continue;
        if (!known.contains(property->address))
            known.emplace(property->address, probe(node, *property, edit));
        maps.emplace_back(clip.serial, known.at(property->address));
    }

    edit(node);
    for (const auto& [serial, map] : maps) {
        const bool isIdle = length(map.to - map.from) + length(map.slope.xAxis - Vec2{1, 0})
                                + length(map.slope.yAxis - Vec2{0, 1})
                            < 1e-4;
        if (!isIdle)
            map.apply(*node.find(serial)->as<Animate>());
    }
}

} // namespace epicycle
