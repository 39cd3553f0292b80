#include "editing/edits/arranging.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/new_actions.h"
#include "editing/edits/posing.h"
#include "editing/keys/carried_keys.h"
#include "model/math/value_range.h"
#include "render/draw_list.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <numeric>

namespace epicycle {

namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Arranging)
};

/// From -1 for its low end to 1 for its high one.
double placeIn(ValueRange extent, double side)
{
    return std::lerp(extent.low, extent.high, (side + 1) / 2);
}

/// A ring round a point is arranged as one thing.
bool movesWhole(const Scene& scene, InstanceIndex instance)
{
    return scene.nodeOf(instance).copies > 1
           && std::ranges::all_of(scene.steps(instance),
                                  [](const Step& step) { return step.pivot == noIndex; });
}

void moveTo(Draft& draft, std::vector<PoseTarget> targets, Moment moment)
{
    const Scene& scene = draft.scene();
    std::erase_if(targets, [&](const PoseTarget& target) {
        if (!movesWhole(scene, target.instance))
            return false;
        const Vec2 offset =
            target.position - draft.evaluator().placement(target.instance, moment.time).position();
        const SpaceChange shift(Affine{
            .origin = draft.evaluator().parentSpace(target.instance, moment.time).unmapVector(offset)});
        editWithKeys(draft.edit(scene.nodeOf(target.instance).id), [&](Node& node) {
            node.rest.position = shift.point(node.rest.position);
            for (std::size_t step = 0; step < scene.steps(target.instance).size(); ++step)
                changeSpace(node, draft.step(target.instance, step), shift);
        });
        return true;
    });
    poseInstances(draft, std::move(targets), moment);
}

/// Of each target and its descendants, along an axis of the stage.
std::vector<ValueRange> extentsOf(Draft& draft, FigureLibrary& library, std::span<const PoseTarget> targets,
                                  Vec2 axis, double time)
{
    const Scene& scene = draft.scene();
    std::vector<ValueRange> extents(targets.size());
    std::vector<ValueRange*> owners(scene.instances().size());
    for (std::size_t i = 0; i < targets.size(); ++i)
        std::fill_n(owners.begin() + targets[i].instance,
                    movesWhole(scene, targets[i].instance) ? scene.nodeOf(targets[i].instance).copies : 1,
                    &extents[i]);
    for (InstanceIndex instance = 0; instance < std::ssize(owners); ++instance) {
        if (const InstanceIndex parent = scene.instances()[instance].parent;
            parent != noIndex && !owners[instance])
            owners[instance] = owners[parent];
        const SharedFigure figure = owners[instance] ? library.figure(scene.lookAt(instance, time)) : nullptr;
        if (!figure)
            continue;
        const QRectF box = toQt(draft.evaluator().placement(instance, time).transform * figureToNode)
                               .map(figure->outline())
                               .boundingRect();
        for (const QPointF corner : {box.topLeft(), box.bottomRight()})
            owners[instance]->add(dot(fromQt(corner), axis));
    }
    for (std::size_t i = 0; i < targets.size(); ++i) {
        if (extents[i].low == endless)
            extents[i].add(dot(targets[i].position, axis));
    }
    return extents;
}

} // namespace

void spaceEvenly(Draft& draft, const Pivot& pivot, Moment moment)
{
    const auto* id = std::get_if<NodeId>(&pivot);
    const Vec2 centre = pivotOnStage(draft, pivot, moment.time);
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time);
    std::erase_if(targets, [&](const PoseTarget& target) {
        return id && draft.scene().nodeOf(target.instance).id == *id;
    });
    if (targets.size() < 2)
        throw Refusal(Messages::tr("Select at least two nodes to space round the pivot."));
    const auto count = static_cast<double>(targets.size());
    const double first = bearing(targets.front().position - centre);
    std::ranges::stable_sort(targets, {}, [&](const PoseTarget& target) {
        return std::fmod(bearing(target.position - centre) - first + 360, 360);
    });
    double radius = 0;
    for (const PoseTarget& target : targets)
        radius += length(target.position - centre) / count;
    for (double place = 0; PoseTarget & target : targets)
        target.position = centre + direction(first + 360 * place++ / count) * radius;
    poseInstances(draft, std::move(targets), moment);
}

void alignSelection(Draft& draft, FigureLibrary& library, Vec2 axis, double side, Moment moment)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time);
    const std::vector<ValueRange> extents = extentsOf(draft, library, targets, axis, moment.time);
    ValueRange all;
    for (const ValueRange& extent : extents) {
        all.add(extent.low);
        all.add(extent.high);
    }
    if (const Stage& stage = draft.settings().stage; targets.size() == 1) {
        const double half = dot({stage.width / 2.0, stage.height / 2.0}, axis);
        all = {-half, half};
    }
    for (std::size_t i = 0; i < targets.size(); ++i)
        targets[i].position += axis * (placeIn(all, side) - placeIn(extents[i], side));
    moveTo(draft, std::move(targets), moment);
}

void distributeSelection(Draft& draft, FigureLibrary& library, Vec2 axis, Moment moment)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time);
    if (targets.size() < 3)
        throw Refusal(Messages::tr("Select at least three nodes to distribute."));
    const std::vector<ValueRange> extents = extentsOf(draft, library, targets, axis, moment.time);
    std::vector<std::size_t> order(targets.size());
    std::iota(order.begin(), order.end(), std::size_t{0});
    std::ranges::stable_sort(order, {}, [&extents](std::size_t i) { return placeIn(extents[i], 0); });
    double room = extents[order.back()].high - extents[order.front()].low;
    for (const ValueRange& extent : extents)
        room -= extent.high - extent.low;
    double next = extents[order.front()].low;
    for (const std::size_t i : order) {
        targets[i].position += axis * (next - extents[i].low);
        next += extents[i].high - extents[i].low + room / static_cast<double>(targets.size() - 1);
    }
    moveTo(draft, std::move(targets), moment);
}

void restack(Draft& draft, bool toFront)
{
    for (const NodeId& id : draft.selection().nodes) {
        if (toFront)
            draft.placeLast(id);
        else
            draft.place(id, Draft::Side::Before, draft.scene().node(0).id);
    }
}

void spreadCoinciding(Draft& draft, std::span<const ActionRef> actions)
{
    draft.settle();
    std::map<std::pair<double, double>, std::vector<StepView>> byPlace;
    for (const ActionRef& action : actions) {
        // A later one starts where its node is, and moving that would be a jump.
        if (const StepView step = draft.step(action); step.hasStarted(0)) {
            const Vec2 place = draft.evaluator().placement(step.instance(), 0).position();
            byPlace[{std::round(place.x), std::round(place.y)}].push_back(step);
        }
    }
    std::vector<PoseTarget> targets;
    for (const auto& [place, steps] : byPlace) {
        for (std::size_t i = 1; i < steps.size(); ++i) {
            const StepView& step = steps[i];
            const double share =
                static_cast<double>(i) / static_cast<double>(steps.size()) / step.node().copies;
            if (step.action().as<FollowPath>())
                draft.edit(step.ref()).as<FollowPath>()->offset += share;
            else
                targets.push_back({step.instance(), draft.evaluator()
                                                        .parentSpace(step.instance(), 0)
                                                        .map(rotatePoint(step.outgoing(0).position,
                                                                         step.pivot(0), 360 * share))});
            draft.notice() =
                Messages::tr("Some would have stayed on top of one another, so they were spread out.");
        }
    }
    poseInstances(draft, std::move(targets), {.roundsRadii = true});
}

} // namespace epicycle
