#include "editing/edits/reparenting.h"

#include "editing/actions/action_editor.h"
#include "editing/animations/every_animation.h"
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

/// From the space of the parent that the node had to that of the one that it has.
Affine mapBetweenParents(Evaluator& old, Draft& now, const NodeId& id, double time)
{
    return now.evaluator().parentSpace(now.firstInstance(id), time).inverse()
           * old.parentSpace(old.scene().firstInstance(id), time);
}

bool areAlike(const Affine& a, const Affine& b)
{
    return length(a.xAxis - b.xAxis) + length(a.yAxis - b.yAxis) + length(a.origin - b.origin) < 1e-6;
}

void moveToSpace(Draft& draft, const NodeId& id, const Affine& map)
{
    const InstanceIndex instance = draft.firstInstance(id);
    const auto steps = draft.scene().steps(instance);
    editWithKeys(draft.edit(id), [&](Node& node) {
        transformRest(node.rest, map);
        for (std::size_t step = 0; step < steps.size(); ++step) {
            if (node.find(steps[step].action->serial)) // A start turn may have gone.
                changeSpace(node, draft.step(instance, step), SpaceChange(map));
        }
    });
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
    group.forEachActionList(
        draft.settings().openAnimation, [&](const std::vector<Action>& actions, std::size_t animation) {
            if (!actions.empty() && animation != draft.settings().openAnimation)
                throw Refusal(
                    Messages::tr("%1 has actions in “%2”, and ungrouping would lose them.")
                        .arg(toQt(group.displayName()), toQt(draft.settings().animations[animation].name)));
        });
    if (!group.actions.empty() || group.copies > 1 || group.rest.opacity != 1 || group.hidden
        || group.height != 0)
        throw Refusal(
            Messages::tr("%1 moves, raises, repeats, fades or hides what is in it, and ungrouping would "
                         "lose that. Drag its children out in the Scene panel instead.")
                .arg(toQt(group.displayName())));

    draft.selection() = {children};
    moveBeside(draft, Draft::Side::Before, group.id, time);
    const SharedScene before = draft.settle();
    const NodeIndex index = before->graph().find(group.id);
    draft.selection() = {{group.id}};
    deleteNodes(draft);
    checkEveryAnimation(before, draft, [&](const SharedScene& was, Draft& now) {
        MotionComparison motion(was, now, MotionComparison::Space::Stage);
        for (const NodeIndex other : was->graph().order()) {
            if (std::ranges::count(was->graph().dependencies(other), index) > 0)
                refuseIfDifferent(
                    motion.differenceOfNode(was->node(other).id),
                    Messages::tr("Something circles %1, and could not go on as it does without it.")
                        .arg(toQt(group.displayName())));
        }
    });
    return children;
}

} // namespace

void reparentAtAnyCost(Draft& draft, const NodeId& parent, double time)
{
    const Scene& scene = *draft.settle();
    Affine space;
    if (!parent.empty()) {
        const NodeIndex index = scene.graph().find(parent);
        if (scene.graph().dependantsOf(indicesOf(scene, draft.selection().nodes))[index])
            throw Refusal(Messages::tr("%1 follows what you are moving, so it cannot be its parent.")
                              .arg(toQt(scene.node(index).displayName())));
        space = draft.evaluator().placement(scene.firstInstance(index), time).transform;
    }

    std::vector<std::pair<NodeId, std::optional<Affine>>> moves;
    for (const PoseTarget& target : targetsOfSelection(draft, time)) {
        if (const Node& old = scene.nodeOf(target.instance); old.parent != parent)
            moves.emplace_back(
                old.id,
                space.isCollapsed()
                    ? std::nullopt
                    : std::optional(space.inverse() * draft.evaluator().parentSpace(target.instance, time)));
    }
    // By the same map in each, so that the node sits on its new parent alike in all.
    inEveryAnimation(draft, [&](Draft& own) {
        Evaluator old(own.settle());
        for (const auto& [id, map] : moves) {
            own.edit(id).parent = parent;
            if (map)
                moveToSpace(own, id, *map);
        }
        // A parent that moves sees the node's pivots elsewhere at their start, so some error can be left.
        own.settle();
        std::vector<PoseTarget> targets;
        for (const auto& [id, map] : moves) {
            if (!map || !areAlike(*map, mapBetweenParents(old, own, id, time)))
                continue;
            const Pose pose = old.placement(old.scene().firstInstance(id), time).pose();
            const InstanceIndex instance = own.firstInstance(id);
            const Pose now = own.evaluator().placement(instance, time).pose();
            const double turn = std::remainder(pose.rotation - now.rotation, 360);
            if (std::abs(turn) > 0.01 || length(pose.position - now.position) > 0.01)
                targets.push_back({instance, pose.position, std::abs(turn) > 0.01 ? turn : 0});
        }
        poseInstances(own, std::move(targets), {time});
    });
}

void reparent(Draft& draft, const NodeId& parent, double time)
{
    const SharedScene before = draft.settle();
    reparentAtAnyCost(draft, parent, time);
    MotionComparison atPlayhead(before, draft, MotionComparison::Space::Stage);
    Evaluator old(before);
    std::vector<std::pair<NodeId, Affine>> maps;
    for (const NodeId& id : draft.selection().nodes) {
        const InstanceIndex was = before->firstInstance(id);
        const InstanceIndex now = draft.firstInstance(id);
        if (before->nodeOf(was).parent == draft.node(id).parent
            || draft.evaluator().parentSpace(now, time).isCollapsed())
            continue;
        refuseIfDifferent(atPlayhead.differenceAt(was, now, time, {0.5, endless}),
                          Messages::tr("Its actions cannot keep it where it is under that parent."));
        maps.emplace_back(id, mapBetweenParents(old, draft, id, time));
    }

    checkEveryAnimation(before, draft, [&](const SharedScene& was, Draft& now) {
        MotionComparison motion(was, now, MotionComparison::Space::Stage);
        Evaluator evaluator(was);
        for (const auto& moved : maps) {
            const auto isAsAtPlayhead = [&](double when) {
                return areAlike(moved.second, mapBetweenParents(evaluator, now, moved.first, when));
            };
            if (std::ranges::all_of(
                    motion.timesFor(was->firstInstance(moved.first), now.firstInstance(moved.first)),
                    isAsAtPlayhead))
                refuseIfDifferent(
                    motion.differenceOfNode(moved.first),
                    Messages::tr("It cannot move as it does now under that parent. That is mostly so when "
                                 "one of the two parents is stretched unevenly or mirrored."));
        }
    });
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
