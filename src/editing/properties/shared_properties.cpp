#include "editing/properties/shared_properties.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/followers.h"
#include "editing/keys/speed_keys.h"
#include "editing/properties/derived_properties.h"
#include "editing/properties/follow_ups.h"
#include "editing/properties/key_properties.h"
#include "editing/time/duration.h"
#include "editing/wording.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// The property of this owner that is not in the file.
template <class Owner>
const Property<Owner>* derivedProperty([[maybe_unused]] const Owner& owner)
{
    if constexpr (std::is_same_v<Owner, Look>)
        return &lookType();
    else if constexpr (std::is_same_v<Owner, Action>)
        return speedOf(owner) ? &spikeBallRadius() : nullptr;
    else if constexpr (std::is_same_v<Owner, Node>)
        return &gameAngle();
    else
        return nullptr;
}

template <class Owner>
const Property<Owner>* lookUp(const Owner& owner, std::string_view key)
{
    const Property<Owner>* derived = derivedProperty(owner);
    return derived && derived->info.key == key ? derived : findProperty(owner.properties(), key);
}

/// Visits the index of each node that has the property, with its address there.
void forEachAddress(const Scene& scene, std::span<const NodeIndex> selected, const SharedProperty& property,
                    const auto& visit)
{
    if (property.part != Part::Action) {
        for (const NodeIndex node : selected)
            visit(node, property.address());
        return;
    }
    for (const ActionRef& action : *property.actions) {
        if (findAction(scene, action))
            visit(scene.graph().find(action.node), property.address(action.serial));
    }
}

template <class Owner>
SharedProperty shared(Part part, const Property<Owner>& property, const SharedActions& actions = {})
{
    const bool isDescribed = static_cast<bool>(property.matters);
    return {part, property.info, property.kind,
            isDescribed && std::holds_alternative<std::monostate>(property.initial), actions};
}

/// Turns an action's degrees a second into another unit, and back.
class SpeedUnit {
public:
    SpeedUnit(Unit unit, const SharedScene& scene, const ActionRef& action, double time)
        : m_isTime(unit == Unit::SecondsPerTurn)
    {
        const CirclingEditor* editor = circlingEditorFor(*findAction(*scene, action));
        if (unit != Unit::PixelsPerSecond || !editor)
            return;
        constexpr int segments = 360;
        const auto path = editor->path(StepView::of(std::make_shared<Evaluator>(scene), action, time)).whole;
        double round = 0;
        for (int i = 0; i < segments; ++i)
            round += length(path((i + 1.0) / segments) - path(1.0 * i / segments));
        m_perDegree = std::max(round, 1e-6) / 360;
    }

    double shown(double speed) const { return m_isTime ? inverse(speed) : speed * m_perDegree; }
    double stored(double number) const { return m_isTime ? inverse(number) : number / m_perDegree; }

private:
    static double inverse(double number) { return number == 0 ? 0 : 360 / number; }

    bool m_isTime;
    double m_perDegree = 1;
};

Value checked(const PropertyInfo& info, Kind kind, Value value)
{
    if (const auto why = validationError(info, kind, value))
        throw Refusal(Wording::ofModel(info.label) + ' ' + toQt(*why) + '.');
    return value;
}

void changeOwner(auto& owner, std::string_view key, const ValueChange& change)
{
    if (const auto* own = lookUp(owner, key))
        own->set(owner, checked(own->info, own->kind, change(own->get(owner))));
}

void changeSettings(Draft& draft, const SharedProperty& property, const ValueChange& change)
{
    Settings settings = draft.settings();
    visitOwner(settings, property.address(),
               [&](auto& owner) { changeOwner(owner, property.info.key, change); });
    if (settings.animation().duration == draft.animation().duration) {
        draft.settings() = std::move(settings);
        return;
    }
    Project project = draft.scene().project();
    setDuration(project, settings.animation().duration);
    draft.replace(std::move(project));
}

void changeSpeeds(Draft& draft, const SharedProperty& property, const ValueChange& change, Moment moment)
{
    const SharedScene scene = draft.settle();
    forEachAddress(*scene, {}, property, [&](NodeIndex index, const PropertyAddress& address) {
        Node& node = draft.edit(scene->node(index).id);
        const auto keyable = findKeyable(node, address);
        if (!keyable || !hasSpeed(*node.find(address.action)))
            return;
        const KeyTime time = KeyTime::of(*scene, index, moment.time);
        const SpeedUnit unit(property.info.unit, scene, {node.id, address.action}, moment.time);
        const double old =
            std::get<double>(valueAt(scene->node(index), scene->keysOf(index), *keyable, time));
        const Value wanted = checked(property.info, Kind::Number, change(unit.shown(old)));
        setValueAt(node, *keyable, time, unit.stored(std::get<double>(wanted)), moment.keying);
    });
}

SharedValue readComputed(const Document& document, const SharedProperty& property)
{
    const Scene& scene = *document.scene();
    SharedValue result;
    forEachAddress(scene, document.selectedNodes(), property,
                   [&](NodeIndex index, const PropertyAddress& address) {
                       if (const auto value = property.computation.get(
                               scene, scene.node(index), scene.node(index).find(address.action)))
                           result.add(*value, !std::exchange(result.matters, true));
                   });
    return result;
}

void changeComputed(Draft& draft, const SharedProperty& property, const ValueChange& change)
{
    const SharedScene scene = draft.settle();
    forEachAddress(*scene, indicesOf(*scene, draft.selection().nodes), property,
                   [&](NodeIndex index, const PropertyAddress& address) {
                       const Node& node = scene->node(index);
                       if (const auto old = property.computation.get(*scene, node, node.find(address.action)))
                           property.computation.set(draft, {node.id, address.action},
                                                    checked(property.info, property.kind, change(*old)));
                   });
}

/// Keys on an action's speed take the place of its repeat, yoyo and ease.
bool isOverridden(const Scene& scene, NodeIndex node, const PropertyAddress& address)
{
    const KeyedAction* keyed = scene.keysOf(node) ? scene.keysOf(node)->findAction(address.action) : nullptr;
    return keyed && keyed->progress && holdsSpeeds(scene.node(node), keyed->progress->clips.front().action())
           && (address.key == "repeat" || address.key == "yoyo" || address.key == "ease");
}

/// Tells the user if an action places a selected node at this time, whatever its position is.
void noteOverriddenPosition(Draft& draft, double time)
{
    for (const NodeId& id : draft.selection().nodes) {
        const Step* step = draft.scene().circlingStep(draft.firstInstance(id), time);
        if (step && step->action->setsPosition() && hasReached(time, step->start)) {
            draft.notice() =
                QCoreApplication::translate(
                    "SharedProperties",
                    "“%1” places %2 here, so its position does not show. Drag it, or change that action.")
                    .arg(Wording::ofModel(step->action->type().label), toQt(draft.node(id).displayName()));
            return;
        }
    }
}

} // namespace

void SharedValue::add(const Value& value, bool isFirst)
{
    if (isFirst)
        first = value;
    const auto* a = std::get_if<Vec2>(&first);
    const auto* b = std::get_if<Vec2>(&value);
    isMixed[0] |= a && b ? a->x != b->x : value != first;
    isMixed[1] |= a && b ? a->y != b->y : value != first;
}

std::vector<SharedProperty> sharedProperties(const Document& document, Part part,
                                             const SharedActions& actions)
{
    std::vector<SharedProperty> list;
    const void* lastSeen = nullptr;
    const auto narrow = [&](const auto& owner) {
        const void* previous = std::exchange(lastSeen, &owner.properties());
        if (!previous) {
            if (const auto* derived = derivedProperty(owner); derived && part != Part::Node)
                list.push_back(shared(part, *derived, actions));
            for (const auto& property : owner.properties()) {
                if (property.info.isShown)
                    list.push_back(shared(part, property, actions));
            }
        } else if (previous != lastSeen) {
            std::erase_if(list, [&](const SharedProperty& wanted) {
                const auto* own = lookUp(owner, wanted.info.key);
                return !own || own->kind != wanted.kind;
            });
        }
    };

    const Scene& scene = *document.scene();
    if (const PropertyAddress address{part}; !address.isInNode())
        visitOwner(scene.settings(), address, narrow);
    else
        forEachAddress(
            scene, document.selectedNodes(), {.part = part, .actions = actions},
            [&](NodeIndex node, const PropertyAddress& own) { visitOwner(scene.node(node), own, narrow); });
    return list;
}

SharedValue readShared(const Document& document, const SharedProperty& property, double time)
{
    const Scene& scene = *document.scene();
    if (property.part == Part::Key)
        return readKeyProperty(document, property);
    if (property.computation.get)
        return readComputed(document, property);

    SharedValue result;
    bool isFirst = true;
    const auto read = [&](const auto& owner, const std::optional<KeyValue>& keyed) {
        if (const auto* own = lookUp(owner, property.info.key)) {
            const Value value = keyed ? toValue(*keyed) : own->get(owner);
            result.add(value, std::exchange(isFirst, false));
            result.matters |= !own->matters || own->matters(owner);
            result.isInitial &= value == own->initial;
        }
    };
    if (!property.address().isInNode()) {
        visitOwner(scene.settings(), property.address(), [&](const auto& owner) { read(owner, {}); });
        return result;
    }

    forEachAddress(
        scene, document.selectedNodes(), property, [&](NodeIndex index, const PropertyAddress& address) {
            const Node& node = scene.node(index);
            const NodeKeys* keys = scene.keysOf(index);
            if (!keys && result.isMixed[0] && result.isMixed[1] && result.matters
                && result.keyState != KeyState::OnKey)
                return;
            const auto keyable =
                keys || isFirst || property.isSpeed() ? findKeyable(node, address) : std::nullopt;
            const KeyTime now = KeyTime::of(scene, index, time);
            KeyState state = std::min(result.keyState, KeyState::NoKeys);
            if (keyable)
                state = keyStateAt(node, keys, *keyable, now);
            result.keyState = isFirst || state == result.keyState ? state : KeyState::BetweenKeys;

            if (property.isSpeed() && keyable && hasSpeed(*node.find(address.action))) {
                const SpeedUnit unit(property.info.unit, document.scene(), {node.id, address.action}, time);
                result.add(unit.shown(std::get<double>(valueAt(node, keys, *keyable, now))),
                           std::exchange(isFirst, false));
                result.matters = true;
            } else if (!isOverridden(scene, index, address)) {
                const bool isKeyed = keyable && state > KeyState::NoKeys;
                visitOwner(node, address, [&]<class Owner>(const Owner& owner) {
                    const auto keyed =
                        isKeyed ? std::optional(valueAt(node, keys, *keyable, now)) : std::nullopt;
                    read(owner, keyed);
                    // Keys on one property, such as a stroke's width, may bring another into play.
                    if (const auto* own = keys && !result.matters ? lookUp(owner, address.key) : nullptr) {
                        Owner shown = owner;
                        keys->apply(shown, now, address.part, address.action);
                        result.matters = isKeyed || own->matters(shown);
                    }
                });
            }
        });
    return result;
}

void changeShared(Draft& draft, const SharedProperty& property, const ValueChange& change, Moment moment)
{
    if (property.part == Part::Key)
        return changeKeyProperty(draft, property, change);
    if (property.computation.set)
        return changeComputed(draft, property, change);
    if (!property.address().isInNode())
        return changeSettings(draft, property, change);

    if (property.address() == PropertyAddress{Part::Node, "position"})
        noteOverriddenPosition(draft, moment.time);
    const auto changeEach = [&] {
        if (property.isSpeed())
            return changeSpeeds(draft, property, change, moment);
        draft.at(moment, [&] {
            forEachAddress(draft.scene(), indicesOf(draft.scene(), draft.selection().nodes), property,
                           [&](NodeIndex node, const PropertyAddress& address) {
                               visitOwner(draft.edit(draft.scene().node(node).id), address,
                                          [&](auto& owner) { changeOwner(owner, address.key, change); });
                               followUp(draft, draft.scene().node(node).id, address, moment.keying);
                           });
        });
    };
    if (property.info.unit != Unit::Seconds && (property.part == Part::Node || property.part == Part::Action))
        withFollowers(draft, changeEach);
    else
        changeEach();
}

void setSharedKey(Draft& draft, const SharedProperty& property, double time, bool isWanted)
{
    const Scene& scene = draft.scene();
    forEachAddress(scene, indicesOf(scene, draft.selection().nodes), property,
                   [&](NodeIndex index, const PropertyAddress& address) {
                       Node& node = draft.edit(scene.node(index).id);
                       if (Release* release =
                               address.key == "speed" ? node.find(address.action)->as<Release>() : nullptr;
                           release && !release->speed)
                           release->speed = roundForFile(
                               length(draft.step({node.id, address.action}).step().extras->flight.velocity));
                       if (const auto keyable = findKeyable(node, address);
                           keyable && (!keyable->isProgress() || hasSpeed(*node.find(address.action))))
                           (isWanted ? addKeyAt : removeKeyAt)(node, *keyable,
                                                               KeyTime::of(scene, index, time));
                   });
    draft.selection().keys.clear(); // Their places have changed.
}

SharedProperty gameAngleProperty()
{
    return shared(Part::Node, gameAngle());
}

SharedProperty speedProperty(const SharedActions& actions, Unit unit)
{
    return {.part = Part::Action,
            .info = {.key = Keyable::progressInfo.key,
                     .label = QT_TRANSLATE_NOOP("Model", "Speed"),
                     .unit = unit,
                     .help = QT_TRANSLATE_NOOP(
                         "Model", "Typing it sets the angle. Between its keys it changes steadily.")},
            .actions = actions};
}

} // namespace epicycle
