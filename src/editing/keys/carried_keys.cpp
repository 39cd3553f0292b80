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

    KeyValue mapped(const KeyValue& old, Animate::Mode mode) const
    {
        const Components components = componentsOf(old);
        Vec2 value{components[0], components[1]};
        if (mode == Animate::Mode::Add) {
            value = slope.mapVector(value);
        } else if (mode == Animate::Mode::Set) {
            value = to + slope.mapVector(value - from);
        } else {
            const Vec2 product = to + slope.mapVector(Vec2{from.x * value.x, from.y * value.y} - from);
            // A factor needs more digits than a length.
            return keyValueOf({roundTime(to.x == 0 ? value.x : product.x / to.x),
                               roundTime(to.y == 0 ? value.y : product.y / to.y)},
                              componentCount(old));
        }
        return keyValueOf({roundForFile(value.x), roundForFile(value.y)}, componentCount(old));
    }

    bool isIdle() const
    {
        return length(to - from) + length(slope.xAxis - Vec2{1, 0}) + length(slope.yAxis - Vec2{0, 1}) < 1e-4;
    }

    void apply(Animate& animate) const
    {
        for (Key& key : animate.keys)
            key.value = mapped(key.value, animate.mode);
    }

    void apply(Vary& vary) const
    {
        const bool adds = vary.form == Vary::Form::Step || vary.form == Vary::Form::Random;
        for (Value& value : vary.values)
            value = toValue(
                mapped(toKeyValue(value).value_or(0.0), adds ? Animate::Mode::Add : Animate::Mode::Set));
    }
};

bool isOnAction(const Vary& vary, const Action& action)
{
    return !action.id.empty() && vary.property.starts_with(action.id + '.');
}

bool isReferredTo(const Node& node, int serial)
{
    const Action* action = node.find(serial);
    return action
           && (!clipsOnAction(node, serial).empty()
               || std::ranges::any_of(node.vary,
                                      [action](const Vary& vary) { return isOnAction(vary, *action); }));
}

/// Gives an action a new id, and a copy under it of each entry of `vary` that is on it.
void renewId(Node& node, Action& action)
{
    const Action old = action;
    const std::vector<const Action*> clips = clipsOnAction(node, action.serial);
    action.id.clear();
    claimAddress(node, {Part::Action, {}, action.serial});
    for (const Action* clip : clips)
        node.find(clip->serial)->as<Animate>()->property.replace(0, old.id.size(), action.id);
    for (const Vary& vary : std::vector(node.vary)) {
        if (isOnAction(vary, old))
            node.vary.emplace_back(vary).property.replace(0, old.id.size(), action.id);
    }
}

/// The property of the action, as it now is, that has the role of one that it had.
std::optional<Keyable> successorOf(const Node& node, const Keyable& old)
{
    if (const auto same = findKeyable(node, old.address))
        return same;
    for (const Keyable& candidate : keyablesOf(node)) {
        if (candidate.address.action == old.address.action && candidate.kind == old.kind
            && candidate.info->unit == old.info->unit)
            return candidate;
    }
    return std::nullopt;
}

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
    bool hasLost = false;
    if (node.look.shape.index() != before.look.shape.index() || node.stored != before.stored)
        node.editStored([&](Node& other, std::size_t /*animation*/) {
            std::erase_if(other.actions, [&, whole = other](const Action& clip) {
                const bool isOrphan = clip.type().isKeys() && !targetOf(whole, clip);
                hasLost = hasLost || (isOrphan && targetOf({.look = before.look}, clip));
                return isOrphan;
            });
        });
    if (keyCount(before) == 0 && before.vary.empty())
        return hasLost;
    for (const Action& action : node.actions) {
        if (!action.id.empty())
            followAction(before, node, action);
    }

    std::vector<int> orphans;
    for (const Action& clip : node.actions) {
        if (!clip.type().isKeys() || targetOf(node, clip))
            continue;
        orphans.push_back(clip.serial);
        hasLost = hasLost || actionKeyedBy(before, clip) == noSerial;
    }
    std::erase_if(node.vary, [&](const Vary& vary) {
        const auto old = findVariable(before, vary.property);
        const bool isOrphan = !findVariableInAnyAnimation(node, vary.property);
        hasLost = hasLost || (isOrphan && old && old->address.part != Part::Action);
        return isOrphan;
    });
    std::erase_if(node.actions, [&orphans](const Action& action) {
        return std::ranges::count(orphans, action.serial) > 0;
    });

    for (Action& action : node.actions) {
        if (hasMadeUpId(action) && !isReferredTo(node, action.serial) && isReferredTo(before, action.serial))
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

    std::vector<std::pair<Vary, PropertyAddress>> varied;
    for (const Vary& vary : source.vary) {
        if (const auto property =
                isOnAction(vary, action) ? findVariable(source, vary.property) : std::nullopt)
            varied.emplace_back(vary, property->address);
    }
    // An entry of `vary` on its id would be that of another animation's action.
    const bool isVaried =
        std::ranges::any_of(target.vary, [&action](const Vary& vary) { return isOnAction(vary, action); });
    if (std::ranges::count(target.actions, action.id, &Action::id) > 0 || isVaried || hasMadeUpId(action))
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
    for (auto& [vary, address] : varied) {
        address.action = added;
        vary.property = claimAddress(target, address);
        target.vary.push_back(std::move(vary));
    }
    return added;
}

void renewMadeUpIds(Node& node)
{
    for (Action& action : node.actions) {
        if (hasMadeUpId(action))
            renewId(node, action);
    }
}

void unshareVary(Node& node, const std::function<bool(const Keyable&)>& willChange)
{
    for (const Vary& vary : std::vector(node.vary)) {
        const auto target = findVariable(node, vary.property);
        if (target && target->address.part == Part::Action
            && findVariableInAnyAnimation({.stored = node.stored}, vary.property) && willChange(*target))
            renewId(node, *node.find(target->address.action));
    }
}

void replaceEffect(Node& node, int serial, Effect effect)
{
    unshareVary(node, [serial](const Keyable& target) { return target.address.action == serial; });
    const Node before = node;
    node.find(serial)->effect = std::move(effect);
    const auto pass = [&](auto& holder, const std::optional<Keyable>& old) {
        const auto now = old ? successorOf(node, *old) : std::nullopt;
        if (!now || now->isProgress())
            return;
        holder.property = addressText(node, now->address);
        ValueMap{asVector(baseValue(before, *old)), asVector(baseValue(node, *now)), {}}.apply(holder);
    };
    for (const Action* clip : clipsOnAction(before, serial))
        pass(*node.find(clip->serial)->as<Animate>(), targetOf(before, *clip));
    for (Vary& vary : node.vary) {
        if (isOnAction(vary, *node.find(serial)))
            pass(vary, findVariable(before, vary.property));
    }
}

void editWithKeys(Node& node, const std::function<void(Node&)>& edit)
{
    std::map<PropertyAddress, ValueMap> known;
    const auto mapFor = [&](const std::optional<Keyable>& property) -> const ValueMap* {
        if (!property || property->isProgress() || isAppearance(property->address.part))
            return nullptr;
        if (!known.contains(property->address))
            known.emplace(property->address, probe(node, *property, edit));
        const ValueMap& map = known.at(property->address);
        return map.isIdle() ? nullptr : &map;
    };
    unshareVary(node, [&mapFor](const Keyable& target) { return mapFor(target) != nullptr; });
    std::vector<std::pair<int, const ValueMap*>> clips;
    for (const Action& clip : node.actions) {
        if (const ValueMap* map = mapFor(targetOf(node, clip)))
            clips.emplace_back(clip.serial, map);
    }
    std::vector<const ValueMap*> varied;
    varied.reserve(node.vary.size());
    for (const Vary& vary : node.vary)
        varied.push_back(mapFor(findVariable(node, vary.property)));

    edit(node);
    for (const auto& [serial, map] : clips)
        map->apply(*node.find(serial)->as<Animate>());
    for (std::size_t i = 0; i < varied.size(); ++i) {
        if (varied[i])
            varied[i]->apply(node.vary[i]);
    }
}

} // namespace epicycle
