#include "editing/edits/reparenting.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/deleting.h"
#include "editing/edits/posing.h"
#include "editing/edits/same_motion.h"
#include "editing/keys/carried_keys.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Reparenting)
};

void transformRest(Pose& rest, const Affine& map)
{
    const Affine transform = map * rest.transform();
    const Pose pose = Pose::of(transform);
    rest.position = roundForFile(pose.position);
    if (map.xAxis == Vec2{1, 0} && map.yAxis == Vec2{0, 1})
        return;
    rest.rotation = roundForFile(unwrapNear(pose.rotation, rest.rotation));
    rest.scale = roundForFile(pose.scale);
}

/// Returns the children, of which there are none if the node is not a group.
std::vector<NodeId> dissolve(Draft& draft, const Node& group, double time)
{
    std::vector<NodeId> children;
    for (const SharedNode& node : draft.scene().project().nodes) {
        if (node->parent == group.id && group.look.as<shape::None>())
            children.push_back(node->id);
    }
    if (children.empty())
        return {};
    if (!group.actions.empty() || group.copies > 1 || group.rest.opacity != 1 || group.hidden)
        throw Refusal(Messages::tr("%1 moves, repeats, fades or hides what is in it, and ungrouping would "
                                   "lose that. Drag its children out in the outline instead.")
                          .arg(toQt(group.displayName())));

    draft.selection() = {children};
    moveBeside(draft, Draft::Side::Before, group.id, time);
    const SharedScene before = draft.settle();
    const NodeIndex index = before->graph().find(group.id);
    draft.selection() = {{group.id}};
    deleteNodes(draft);
    MotionComparison motion(before, draft, MotionComparison::Space::Stage);
    for (const NodeIndex other : before->graph().order()) {
        if (std::ranges::count(before->graph().dependencies(other), index) > 0)
            refuseIfDifferent(motion.differenceOfNode(before->node(other).id),
                              Messages::tr("Something circles %1, and could not go on as it does without it.")
                                  .arg(toQt(group.displayName())));
    }
    return children;
}

} // namespace

void reparentAtAnyCost(Draft& draft, const NodeId& parent, double time)
{
    const Scene& scene = draft.scene();
    Affine space;
    if (!parent.empty()) {
        const NodeIndex index = scene.graph().find(parent);
        if (scene.graph().dependantsOf(indicesOf(scene, draft.selection().nodes))[index])
            throw Refusal(Messages::tr("%1 follows what you are moving, so it cannot be its parent.")
                              .arg(toQt(scene.node(index).displayName())));
        space = draft.evaluator().placement(scene.firstInstance(index), time).transform;
    }

    std::vector<std::pair<NodeId, Pose>> before;
    for (const PoseTarget& target : targetsOfSelection(draft, time)) {
        const Node& old = scene.nodeOf(target.instance);
        if (old.parent == parent)
            continue;
        Node& node = draft.edit(old.id);
        node.parent = parent;
        if (space.isCollapsed())
            continue;
        before.emplace_back(node.id, draft.evaluator().placement(target.instance, time).pose());
        const Affine map = space.inverse() * draft.evaluator().parentSpace(target.instance, time);
        editWithKeys(node, [&](Node& own) {
            transformRest(own.rest, map);
            for (std::size_t step = 0; step < scene.steps(target.instance).size(); ++step) {
                if (own.find(
                        scene.steps(target.instance)[step].action->serial)) // A start turn may have gone.
                    changeSpace(own, draft.step(target.instance, step), SpaceChange(map));
            }
        });
    }

    // A parent that moves sees the node's pivots elsewhere at their start, so some error can be left.
    draft.settle();
    std::vector<PoseTarget> targets;
    for (const auto& [id, pose] : before) {
        const InstanceIndex instance = draft.firstInstance(id);
        const Pose now = draft.evaluator().placement(instance, time).pose();
        const double turn = std::remainder(pose.rotation - now.rotation, 360);
        if (std::abs(turn) > 0.01 || length(pose.position - now.position) > 0.01)
            targets.push_back({instance, pose.position, std::abs(turn) > 0.01 ? turn : 0});
    }
    poseInstances(draft, std::move(targets), {time});
}

void reparent(Draft& draft, const NodeId& parent, double time)
{
    const SharedScene before = draft.settle();
    reparentAtAnyCost(draft, parent, time);
    MotionComparison motion(before, draft, MotionComparison::Space::Stage);
    Evaluator old(before);
    for (const NodeId& id : draft.selection().nodes) {
        const InstanceIndex was = before->firstInstance(before->graph().find(id));
        const InstanceIndex now = draft.firstInstance(id);
        if (before->nodeOf(was).parent == draft.node(id).parent
            || draft.evaluator().parentSpace(now, time).isCollapsed())
            continue;
        refuseIfDifferent(motion.differenceAt(was, now, time, {0.5, endless}),
                          Messages::tr("Its actions cannot keep it where it is under that parent."));
        const auto mapAt = [&](double when) {
            return draft.evaluator().parentSpace(now, when).inverse() * old.parentSpace(was, when);
        };
        const auto isAsAtPlayhead = [&, map = mapAt(time)](double when) {
            const Affine other = mapAt(when);
            return length(other.xAxis - map.xAxis) + length(other.yAxis - map.yAxis)
                       + length(other.origin - map.origin)
                   < 1e-6;
        };
        if (std::ranges::all_of(motion.timesFor(was, now), isAsAtPlayhead))
            refuseIfDifferent(
                motion.differenceOfNode(id),
                Messages::tr("It cannot move as it does now under that parent. That is mostly so when one of "
                             "the two parents is stretched unevenly or mirrored."));
    }
}

void moveBeside(Draft& draft, Draft::Side side, const NodeId& neighbour, double time)
{
    reparent(draft, NodeId(draft.node(neighbour).parent), time);
    for (const NodeId& id : draft.selection().nodes)
        draft.place(id, side, neighbour);
}

void groupNodes(Draft& draft, double time)
{
    const std::vector<PoseTarget> members = targetsOfSelection(draft, time);
    if (members.empty())
        return;
    const Scene& scene = draft.scene();
    const InstanceIndex first = std::ranges::min(members, {}, [&](const PoseTarget& member) {
                                    return scene.instances()[member.instance].node;
                                }).instance;
    Vec2 centre;
    for (const PoseTarget& member : members) {
        const int copies = scene.nodeOf(member.instance).copies;
        for (int copy = 0; copy < copies; ++copy)
            centre += draft.evaluator().placement(member.instance + copy, time).position() / copies;
    }
    centre = centre / static_cast<double>(members.size());
    const Vec2 position = draft.evaluator().parentSpace(first, time).unmap(centre);

    const NodeId group = draft.add({.name = draft.claimName(Messages::tr("Group").toStdString()),
                                    .parent = scene.nodeOf(first).parent,
                                    .rest = {.position = {std::round(position.x), std::round(position.y)}}});
    draft.place(group, Draft::Side::Before, scene.nodeOf(first).id);
    draft.settle();
    reparent(draft, group, time);
    draft.selection() = {{group}};
}

void ungroupNodes(Draft& draft, double time)
{
    Selection freed;
    for (const NodeId& id : Selection(draft.selection()).nodes)
        std::ranges::copy(dissolve(draft, Node(draft.node(id)), time), std::back_inserter(freed.nodes));
    if (freed.nodes.empty())
        throw Refusal(Messages::tr("Select a group to ungroup: a node with children and no shape."));
    draft.selection() = freed.within(draft.scene());
}

} // namespace epicycle
