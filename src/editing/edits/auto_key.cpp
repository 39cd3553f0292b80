#include "editing/edits/auto_key.h"

namespace epicycle {
namespace {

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

} // namespace

template <class Type>
void ensureKey(Draft& draft, InstanceIndex instance, double time)
{
    const NodeId id = draft.scene().nodeOf(instance).id;
    if (std::ranges::any_of(draft.node(id).actions,
                            [time](const Action& action) { return isKeyAt<Type>(action, time); }))
        return;

    Action key{.effect = Type{}};
    Action* across = nullptr;
    for (Action& action : draft.edit(id).actions) {
        if (isKeyed<Type>(action) && action.timing.end() < time)
            key.timing.start = std::max(key.timing.start, action.timing.end());
        else if (isKeyed<Type>(action) && !hasReached(action.timing.start, time))
            across = &action;
    }
    if constexpr (std::is_same_v<Type, ScaleTo>) {
        const double trueTime = time + draft.scene().instances()[instance].delay;
        key.as<Type>()->scale = roundForFile(draft.evaluator().pose(instance, trueTime).scale);
    } else {
        auto& done = amountOf(*key.as<Type>());
        done = {};
        if (across) {
            auto& rest = amountOf(*across->as<Type>());
            done = roundForFile(rest * across->timing.progress(time, false));
            rest = roundForFile(rest - done);
        }
    }
    if (across) {
        key.timing = across->timing;
        across->timing.duration = across->timing.end() - time;
        across->timing.start = time;
    }
    key.timing.duration = time - key.timing.start;
    draft.add(id, std::move(key));
}

template void ensureKey<MoveBy>(Draft&, InstanceIndex, double);
template void ensureKey<RotateBy>(Draft&, InstanceIndex, double);
template void ensureKey<ScaleTo>(Draft&, InstanceIndex, double);

void addToKey(Node& node, double time, Vec2 offset)
{
    add<MoveBy>(node, time, offset);
}
void addToKey(Node& node, double time, double angle)
{
    add<RotateBy>(node, time, angle);
}

} // namespace epicycle
