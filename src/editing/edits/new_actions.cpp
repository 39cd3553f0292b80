#include "editing/edits/new_actions.h"

#include "editing/edits/new_nodes.h"
#include "editing/edits/posing.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(NewActions)
};

/// The whole turns that a node makes in the project's duration, or 0 if it does not circle.
double turnsOf(const Scene& scene, const NodeId& id)
{
    const Step* step = scene.circlingStep(scene.firstInstance(scene.graph().find(id)), 0);
    if (!step || step->action->timing.yoyo)
        return 0;
    const Action& action = *step->action;
    const double duration = scene.settings().duration;
    double degrees = 0;
    if (const auto* ball = action.as<SpikeBall>())
        degrees = ball->speed.degreesPerTic() * srb2::ticsPerSecond * duration;
    else if (const auto* angle = findProperty(action.properties(), "angle");
             angle && hasReached(duration, action.timing.start))
        degrees =
            std::get<double>(angle->get(action)) * action.timing.progress(duration, action.type().replays);
    return std::max(1.0, std::round(std::abs(degrees) / 360));
}

/// From where the node's last circling action ends, if that leaves any time, to the project's end.
Timing circlingTiming(const Node& node, double duration)
{
    double start = 0;
    for (const Action& action : node.actions) {
        if (action.type().circles())
            start = std::max(start, action.timing.end());
    }
    if (hasReached(start, duration))
        start = 0;
    return {.start = start, .duration = duration - start};
}

void refuseCycle(Draft& draft, std::span<const NodeId> nodes, const Pivot& pivot)
{
    if (const auto* id = std::get_if<NodeId>(&pivot)) {
        if (const auto why = pivotError(draft.scene(), nodes, draft.scene().graph().find(*id)))
            throw Refusal(*why);
    }
}

Pivot asNode(Draft& draft, const Pivot& pivot)
{
    if (std::holds_alternative<NodeId>(pivot))
        return pivot;
    Pivot added = addBarePivot(draft, std::get<Vec2>(pivot));
    draft.settle();
    return added;
}

/// A node as it stands before a circling action is added, with all points in its parent's space.
struct Outset {
    Pivot pivot;
    Timing timing;
    Pose pose; ///< At the action's start.
    Vec2 arm; ///< From the pivot to the node, then.
};

/// `make` turns each selected node's outset into its new action.
void addAround(Draft& draft, const Pivot& pivot, double time,
               const std::function<Action(Node&, const Outset&)>& make)
{
    refuseCycle(draft, draft.selection().nodes, pivot);
    Evaluator& evaluator = draft.evaluator();
    std::vector<ActionRef> added;
    std::vector<std::pair<NodeId, Vec2>> staying;
    for (const NodeId& id : draft.selection().nodes) {
        const InstanceIndex instance = draft.firstInstance(id);
        Node& node = draft.edit(id);
        Outset outset{pivot, circlingTiming(node, draft.settings().duration)};
        const double start = outset.timing.start;
        if (const auto* point = std::get_if<Vec2>(&pivot))
            outset.pivot = roundForFile(evaluator.parentSpace(instance, time).unmap(*point));
        const auto* centre = std::get_if<NodeId>(&pivot);
        outset.pose = evaluator.pose(instance, start);
        outset.arm =
            outset.pose.position
            - (centre ? evaluator.parentSpace(instance, start)
                            .unmap(evaluator.placement(draft.firstInstance(*centre), start).position())
                      : std::get<Vec2>(outset.pivot));

        const bool isStill =
            std::ranges::none_of(node.actions, [](const Action& action) { return action.type().moves(); });
        const Action action = make(node, outset);
        if (isStill && (time > 0 || action.as<SpikeBall>()) && !action.timing.yoyo)
            staying.emplace_back(id, evaluator.placement(instance, time).position());
        added.push_back(draft.add(id, action));
    }
    draft.selection() = Selection::ofActions(std::move(added));

    // With the playhead past 0, or a centre that lags, the node stays where the designer sees it.
    draft.settle();
    std::vector<PoseTarget> targets;
    targets.reserve(staying.size());
    for (const auto& [id, position] : staying)
        targets.push_back({draft.firstInstance(id), position});
    poseInstances(draft, std::move(targets), {.time = time, .roundsRadii = true});
}

} // namespace

void addPlainAction(Draft& draft, const Action& prototype, double time)
{
    const double duration = draft.settings().duration;
    const double start = hasReached(time, duration) ? std::max(0.0, duration - 1) : time;
    std::vector<ActionRef> added;
    for (const NodeId& id : draft.selection().nodes) {
        const Pose pose = draft.evaluator().pose(draft.firstInstance(id), start);
        Action action = prototype;
        action.timing = {.start = start, .duration = std::min(1.0, duration - start)};
        action.initFromPose(pose);
        if (action.as<RotateBy>())
            action.timing.duration = duration - start; // A spin, like an orbit, is mostly wanted throughout.
        added.push_back(draft.add(id, std::move(action)));
    }
    draft.selection() = Selection::ofActions(std::move(added));
}

void addCirclingAction(Draft& draft, const Action& prototype, const Pivot& pivot, double time)
{
    const Pivot centre = prototype.as<SpikeBall>() ? asNode(draft, pivot) : pivot;
    // At its pivot's own rate, a moon would turn with the planet as one rigid arm.
    const auto* centreNode = std::get_if<NodeId>(&centre);
    const double angle =
        std::min(360 * std::max(1.0, centreNode ? 4 * turnsOf(draft.scene(), *centreNode) : 0), 360 * 1024.0);

    // At time 0 a lagging ball sees its centre at the loop's end, which is far away if the centre never comes
    // back.
    const auto centreAt = [&](double when) {
        return draft.evaluator().placement(draft.firstInstance(*centreNode), when).position();
    };
    const double tic = 1 / srb2::ticsPerSecond;
    const bool lagWouldJump =
        centreNode && length(centreAt(-tic) - centreAt(0)) > 1 + 2 * length(centreAt(tic) - centreAt(0));

    addAround(draft, centre, time, [&](Node& node, const Outset& outset) {
        Action action = prototype;
        action.timing = outset.timing;
        action.setPivot(outset.pivot);
        action.initFromPose(outset.pose);
        if (auto* by = action.as<RotateAroundBy>()) {
            by->angle = angle;

        } else if (auto* orbit = action.as<Orbit>()) {
            orbit->radius = roundForFile(length(outset.arm));
            orbit->phase = roundForFile(bearing(outset.arm));
            orbit->angle = angle;
        } else if (auto* ball = action.as<SpikeBall>()) {
            const double scale = outset.pose.scale.x == 0 ? 1 : outset.pose.scale.x;
            ball->speed = withWholeRadius(Speed::ofRadius(length(outset.arm) / scale), scale);
            ball->lag = !lagWouldJump;
            // The first call has already turned it by one step.
            const double rotation = bearing(outset.arm) + ball->speed.degreesPerTic();
            node.rest.rotation =
                roundForFile(unwrapNear(node.rest.rotation + rotation - outset.pose.rotation, -180));
        }
        return action;
    });
}

void addSwing(Draft& draft, const Pivot& pivot, double time)
{
    constexpr double leastAngle = 10;
    constexpr double usualAngle = 40;
    addAround(draft, pivot, time, [](Node& node, const Outset& outset) {
        double toVertical = std::remainder(90 - bearing(outset.arm), 360);
        if (std::abs(toVertical)
            < leastAngle) { // It hangs straight, so it must be drawn aside to swing at all.
            node.rest.position =
                roundForFile(node.rest.position + turn(outset.arm, toVertical - usualAngle) - outset.arm);
            node.rest.rotation -= usualAngle;
            toVertical = usualAngle;
        }
        if (node.link.style == Link::Style::None)
            node.link.style = Link::Style::Line;
        const double passes = 2 * std::max(1.0, std::round(outset.timing.duration / 2));
        return Action{.effect =
                          RotateAroundBy{{.pivot = outset.pivot, .angle = roundForFile(2 * toVertical)}},
                      .timing = {.start = outset.timing.start,
                                 .duration = outset.timing.duration / passes,
                                 .repeat = passes,
                                 .yoyo = true,
                                 .ease = {.family = Ease::Family::Sine, .mode = Ease::Mode::InOut}}};
    });
}

void setPivot(Draft& draft, const ActionRef& action, const Pivot& pivot, double time)
{
    refuseCycle(draft, {&action.node, 1}, pivot);
    Pivot local = draft.action(action).as<SpikeBall>() ? asNode(draft, pivot) : pivot;
    if (const auto* point = std::get_if<Vec2>(&local))
        local =
            roundForFile(draft.evaluator().parentSpace(draft.firstInstance(action.node), time).unmap(*point));
    draft.edit(action).setPivot(local);
}

std::optional<QString> pivotError(const Scene& scene, std::span<const NodeId> nodes, NodeIndex pivot)
{
    const std::vector<NodeIndex> indices = indicesOf(scene, nodes);
    const QString name = toQt(scene.node(pivot).displayName());
    if (std::ranges::find(indices, pivot) != indices.end())
        return Messages::tr("%1 cannot circle itself. Pick another node or an empty point.").arg(name);
    if (!scene.graph().dependantsOf(indices)[pivot])
        return std::nullopt;
    const QString followed =
        nodes.size() == 1 ? toQt(scene.node(indices.front()).displayName()) : Messages::tr("the selection");
    return Messages::
        tr("%1 already follows %2, so each would wait for the other. Pick another node or an empty point.")
            .arg(name, followed);
}

} // namespace epicycle
