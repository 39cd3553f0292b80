#include "editing/edits/auto_key.h"

#include "model/math/rounding.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

// An action with no length is a spike ball's or an orbit's start turn, not a key.
template <class Type>
bool isKeyed(const Action& action)
{
    return action.as<Type>() && action.timing.repeat == 1 && action.timing.duration > 0;
}

template <class Type>
bool isKeyAt(const Action& action, double time)
{
    return isKeyed<Type>(action) && isSameTime(action.timing.end(), time);
}

Vec2& amountOf(MoveBy& move)
{
    return move.offset;
}
double& amountOf(RotateBy& rotation)
{
    return rotation.angle;
}

template <class Type>
void add(Node& node, double time, const auto& amount)
{
    Type* key = nullptr;
    Action* next = nullptr;
    for (Action& action : node.actions) {
        if (isKeyAt<Type>(action, time))
            key = action.as<Type>();
        else if (isKeyed<Type>(action) && hasReached(action.timing.start, time)
                 && (!next || action.timing.start < next->timing.start))
            next = &action;
    }
    if (!key)
        return;
    amountOf(*key) = roundForFile(amountOf(*key) + amount);
    if (next)
        amountOf(*next->as<Type>()) = roundForFile(amountOf(*next->as<Type>()) - amount);
}

/// Whether cutting it in two at the time keeps the motion. The second half must not come to apply after
/// another action that moves.
bool canBeCut(const Node& node, const Action& across, double time)
{
    return across.timing.ease.family == Ease::Family::Linear
           && std::ranges::none_of(node.actions, [&](const Action& other) {
                  const bool interferes =
                      other.type().changes == across.type().changes
                      || (other.type().circles() && across.type().changes == PosePart::Rotation);
                  return &other != &across && interferes
                         && hasReached(other.timing.start, across.timing.start)
                         && hasReached(time, other.timing.start);
              });
}

template <class Type>
void addKey(Draft& draft, InstanceIndex instance, double time)
{
    const NodeId id = draft.scene().nodeOf(instance).id;
    if (std::ranges::any_of(draft.node(id).actions,
                            [time](const Action& action) { return isKeyAt<Type>(action, time); }))
        return;

    Node& node = draft.edit(id);
    double previous = 0;
    double next = endless;
    Action* across = nullptr;
    for (Action& action : node.actions) {
        if (!isKeyed<Type>(action) || hasReached(action.timing.start, time))
            continue;
        const bool hasEnded = action.timing.end() < time;
        previous = std::max(previous, hasEnded ? action.timing.end() : action.timing.start);
        if (!hasEnded && action.timing.end() <= next) {
            next = action.timing.end();
            across = &action;
        }
    }

    Action key{Type{}, {.start = previous, .duration = time - previous}};
    const bool cuts = across && canBeCut(node, *across, time);
    if constexpr (std::is_same_v<Type, ScaleTo>) {
        if (across && !cuts)
            throw Refusal(QCoreApplication::translate(
                "AutoKey", "A key here would change the curve of the Scale to that is under way. Make that "
                           "linear first, or key after its end."));
        key.as<Type>()->scale = roundForFile(
            draft.evaluator().pose(instance, time + draft.scene().instances()[instance].delay).scale);
    } else if (cuts) {
        auto& rest = amountOf(*across->as<Type>());
        amountOf(*key.as<Type>()) = roundForFile(rest * across->timing.progress(time, false));
        rest = roundForFile(rest - amountOf(*key.as<Type>()));
    } else {
        amountOf(*key.as<Type>()) = {};
    }
    if (cuts) {
        key.timing = {.start = across->timing.start, .duration = time - across->timing.start};
        across->timing.duration = next - time;
        across->timing.start = time;
    } else if (across) { // The pair is eased, so that it adds no jolt.
        key.timing.ease = {.family = Ease::Family::Sine, .mode = Ease::Mode::InOut};
        node.add({key.effect, {.start = time, .duration = next - time, .ease = key.timing.ease}});
    }
    node.add(std::move(key));
}

} // namespace

bool isMoveKeyAt(const Action& action, double time)
{
    return isKeyAt<MoveBy>(action, time);
}

void ensureKey(Draft& draft, InstanceIndex instance, double time, PosePart part)
{
    if (part == PosePart::Position)
        addKey<MoveBy>(draft, instance, time);
    else if (part == PosePart::Rotation)
        addKey<RotateBy>(draft, instance, time);
    else
        addKey<ScaleTo>(draft, instance, time);
}

void addToKey(Node& node, double time, Vec2 offset)
{
    add<MoveBy>(node, time, offset);
}
void addToKey(Node& node, double time, double angle)
{
    add<RotateBy>(node, time, angle);
}

} // namespace epicycle
