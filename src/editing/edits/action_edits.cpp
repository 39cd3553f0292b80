#include "editing/edits/action_edits.h"

#include "model/math/shortest_turn.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(ActionEdits)
};

/// An action's step in its node's first instance, and the pose that it starts from.
struct Outset {
    Outset(Draft& draft, const ActionRef& action)
        : instance(draft.firstInstance(action.node))
        , index(draft.scene().stepOfAction(instance, action.index))
        , step(draft.scene().steps(instance)[index])
        , pose(draft.evaluator().poseBeforeStep(instance, index, step.action->timing.start))
    {
    }

    InstanceIndex instance;
    std::size_t index;
    Step step;
    Pose pose;
};

// Times are sums of frames, whose last digits would otherwise pile up in the file.
double roundToFrame(double seconds, double fps)
{
    const double onFrame = std::round(seconds * fps) / fps;
    return isSameTime(onFrame, seconds) ? onFrame + 0.0 : seconds;
}

} // namespace

double sweepOf(const Step& step)
{
    if (const auto* to = step.action->as<RotateAroundTo>())
        return ShortestTurn::between(step.incomingAtStart.rotation, to->angle).sweep;
    return step.action->as<RotateAroundBy>()->angle;
}

void deleteActions(Draft& draft)
{
    std::vector<ActionRef> actions = std::exchange(draft.selection().actions, {});
    std::ranges::sort(actions, std::greater{});
    for (const ActionRef& action : actions) {
        std::vector<Action>& list = draft.edit(action.node).actions;
        list.erase(list.begin() + static_cast<std::ptrdiff_t>(action.index));
    }
}

void duplicateActions(Draft& draft)
{
    double first = endless;
    double last = 0;
    for (const ActionRef& action : draft.selection().actions) {
        const Timing& timing = draft.action(action).timing;
        first = std::min(first, timing.start);
        last = std::max(last, timing.repeat == endless ? timing.start + timing.duration : timing.end());
    }
    for (ActionRef& action : draft.selection().actions)
        action = draft.add(action.node, draft.action(action));
    // Past the project's end nobody would see the copies, so there they lie on the originals.
    if (!hasReached(last, draft.settings().duration))
        shiftActions(draft, last - first);
}

void shiftActions(Draft& draft, double seconds)
{
    for (const ActionRef& action : draft.selection().actions)
        seconds = std::max(seconds, -draft.action(action).timing.start);
    for (const ActionRef& action : draft.selection().actions) {
        double& start = draft.edit(action).timing.start;
        start = roundToFrame(start + seconds, draft.settings().fps);
    }
}

void trimActions(Draft& draft, Edge edge, double seconds)
{
    const double fps = draft.settings().fps;
    for (const ActionRef& action : draft.selection().actions) {
        Timing& timing = draft.edit(action).timing;
        const double mostCut = timing.duration - std::min(timing.duration, 1 / fps);
        const double cut =
            edge == Edge::Start ? std::clamp(seconds, -timing.start, mostCut) : std::min(-seconds, mostCut);
        if (edge == Edge::Start)
            timing.start = roundToFrame(timing.start + cut, fps);
        timing.duration = roundToFrame(timing.duration - cut, fps);
    }
}

void moveActionsTo(Draft& draft, const NodeId& node)
{
    std::vector<Action> moved;
    for (const ActionRef& action : draft.selection().actions)
        moved.push_back(draft.action(action));
    deleteActions(draft);
    draft.selection().nodes = {node};
    for (Action& action : moved)
        draft.selection().actions.push_back(draft.add(node, std::move(action)));
}

void reverseAction(Draft& draft, const ActionRef& action)
{
    const Outset outset(draft, action);
    Action& edited = draft.edit(action);
    // A To action has no direction of its own, so it becomes the By action that does the same.
    if (auto* around = edited.as<RotateAroundTo>())
        edited.effect = RotateAroundBy{{around->pivot, sweepOf(outset.step), around->upright}};
    else if (const auto* rotation = edited.as<RotateTo>())
        edited.effect = RotateBy{ShortestTurn::between(outset.pose.rotation, rotation->angle).sweep};
    else if (edited.as<MoveTo>())
        switchForm(draft, action);

    // A negative speed is a negative radius too, which would start the ball on the far side.
    if (const auto* ball = edited.as<SpikeBall>()) {
        double& rotation = draft.edit(action.node).rest.rotation;
        rotation = roundForFile(unwrapNear(rotation + 180 - 2 * ball->speed.degreesPerTic(), -180));
    }

    Timing& timing = edited.timing;
    const double progress = timing.repeat == endless ? 0 : timing.progress(timing.end(), false);
    std::visit(
        [&]<class Type>(Type& effect) {
            if constexpr (requires { effect.reverse(progress); })
                effect.reverse(progress);
            else
                throw Refusal(
                    Messages::tr(
                        "“%1” has no direction to reverse. Add another that goes back, or switch on Yoyo.")
                        .arg(toQt(Type::type.label)));
        },
        edited.effect);
    timing.ease = timing.ease.mirrored();
}

void switchForm(Draft& draft, const ActionRef& action)
{
    const Vec2 from = Outset(draft, action).pose.position;
    Action& edited = draft.edit(action);
    auto twin = Action::ofType(edited.type().twin);
    if (!twin)
        return;
    copySharedProperties(edited, *twin);
    if (const auto* by = edited.as<MoveBy>())
        twin->effect = MoveTo{roundForFile(from + by->offset)};
    else if (const auto* to = edited.as<MoveTo>())
        twin->effect = MoveBy{roundForFile(to->position - from)};
    edited.effect = twin->effect;
}

bool canConvertToOrbit(const Action& action)
{
    return (action.as<RotateAround>() || action.as<SpikeBall>()) && action.pivot();
}

void convertToOrbit(Draft& draft, const ActionRef& action)
{
    const Outset outset(draft, action);
    Node& node = draft.edit(action.node);
    Action& edited = node.actions[action.index];
    if (!canConvertToOrbit(edited))
        return;

    Orbit orbit{.pivot = *edited.pivot(), .facing = Orbit::Facing::Outward};
    double rotation = outset.pose.rotation;
    if (const auto* ball = edited.as<SpikeBall>()) {
        const double radius = ball->speed.radius() * outset.pose.scale.x;
        rotation -= ball->speed.degreesPerTic(); // Its first call has already turned it by one step.
        orbit.radius = roundForFile(std::abs(radius));
        orbit.phase = roundForFile(rotation + (radius < 0 ? 180 : 0));
        orbit.angle =
            roundForFile(-ball->speed.degreesPerTic() * srb2::ticsPerSecond * edited.timing.duration);
    } else {
        const Vec2 arm = outset.pose.position - outset.step.pivotAtStart;
        orbit.radius = roundForFile(length(arm));
        orbit.phase = roundForFile(bearing(arm));
        orbit.angle = sweepOf(outset.step);
        if (edited.as<RotateAround>()->upright)
            orbit.facing = Orbit::Facing::Unchanged;
    }
    if (orbit.facing == Orbit::Facing::Outward) // Facing adds the bearing to the node's own rotation.
        node.rest.rotation = roundForFile(node.rest.rotation - outset.pose.rotation + rotation - orbit.phase);
    edited.effect = std::move(orbit);
}

} // namespace epicycle
