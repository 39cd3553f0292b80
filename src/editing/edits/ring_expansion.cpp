#include "editing/edits/ring_expansion.h"

#include "editing/actions/action_editor.h"
#include "editing/animations/every_animation.h"
#include "editing/edits/followers.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/same_motion.h"
#include "editing/keys/carried_keys.h"
#include "editing/patterns/vary_edits.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(RingExpansion)
};

/// While a copy waits out its delay, it is at the start of the actions that start at 0, and follows their
/// pivots.
bool mustBeHeld(const StepView& step)
{
    const double delay = step.sceneTime(0);
    if (delay == 0 || !step.hasStarted(0) || !step.action().type().circles() || step.timing().duration == 0)
        return false;
    return step.action().type().setsPosition || step.pivot(-delay) != step.pivot(0)
           || step.pivot(-delay / 3) != step.pivot(0);
}

// In a ring, every copy measures its arm from copy 0's pivot. On its own, it must start beside its own.
void bakeArm(Node& node, const StepView& step)
{
    const Vec2 own = step.pivot(mustBeHeld(step) ? -step.sceneTime(0) : step.timing().start);
    if (length(own - step.step().pivotAtStart) < 1e-9)
        return;
    const SpaceChange shift(Affine{.origin = own - step.step().pivotAtStart});
    node.rest.position = shift.point(node.rest.position);
    for (std::size_t i = 0; i < step.index(); ++i)
        changeSpace(node, step.sibling(i), shift);
}

void bakeStagger(Node& node, int copy)
{
    for (Action& action : node.actions) {
        action.timing.wait = roundTime(action.timing.waitOf(copy));
        action.timing.stagger = 0;
    }
}

/// Gives the node the values of what it stands for: its instances in one copy of the ring.
void bakeVaryOfCopy(const Scene& scene, InstanceIndex instance, NodeIndex ring, Node& node)
{
    const NodeGraph& graph = scene.graph();
    const NodeIndex member = scene.instances()[instance].node;
    const bool isInnermost = graph.ring(member) == ring;
    if (!scene.variationsOf(member)
        || (!isInnermost && std::ranges::count(node.vary, Vary::Form::Random, &Vary::form) == 0))
        return;
    const int inner = graph.instanceCount(member) / graph.instanceCount(ring);
    std::vector<int> instances;
    for (int first = scene.instances()[instance].copy; first < graph.instanceCount(member);
         first += inner * scene.node(ring).copies) {
        for (int i = 0; i < inner; ++i)
            instances.push_back(first + i);
    }
    const NodeIndex remaining = isInnermost ? graph.outerRing(ring) : graph.ring(member);
    bakeVary(node, *scene.variationsOf(member), instances,
             remaining == noIndex ? 1 : scene.node(remaining).copies);
}

/// A node that does on its own what this copy does in its ring.
Node bakedCopy(Draft& draft, InstanceIndex instance, NodeIndex ring)
{
    const Scene& scene = draft.scene();
    Node node = draft.node(scene.nodeOf(instance).id);
    bakeVaryOfCopy(scene, instance, ring, node);
    std::vector<Action> holders;
    for (std::size_t i = 0; i < scene.steps(instance).size(); ++i) {
        const StepView step = draft.step(instance, i);
        const CirclingEditor* editor = circlingEditorFor(step.action());
        editWithKeys(node, [&](Node& own) {
            if (step.lead() != 0)
                editor->bakeLead(own, step);
            if (&step.step() == leadingRotateAround(scene, instance))
                bakeArm(own, step);
        });
        if (const auto held =
                mustBeHeld(step) ? editor->heldAtStart(*node.find(step.action().serial)) : std::nullopt)
            holders.push_back({*held, {.duration = step.sceneTime(0)}});
    }
    for (Action& action : node.actions) {
        if (action.type().isKeys())
            retimeAction(action, {0, scene.instances()[instance].delay});
        else if (action.timing.end() > 0)
            action.timing.start += scene.instances()[instance].delay;
    }
    if (scene.graph().ring(scene.instances()[instance].node) == ring)
        bakeStagger(node, scene.instances()[instance].placeInRing);
    for (Action& holder : holders)
        node.add(std::move(holder));
    return node;
}

/// Returns the nodes that the ring has become.
std::vector<NodeId> expandRing(Draft& draft, const NodeId& ring)
{
    const SharedScene before = draft.settle();
    const NodeGraph& graph = before->graph();
    const NodeIndex index = graph.find(ring);
    const std::vector<bool> isMember = graph.dependantsOf({&index, 1});
    std::vector<NodeIndex> members;
    for (NodeIndex node = 0; node < std::ssize(isMember); ++node) {
        if (isMember[node])
            members.push_back(node);
    }
    const auto instanceOf = [&](NodeIndex member, int copy) {
        return before->firstInstance(member)
               + copy * (graph.instanceCount(member) / graph.instanceCount(index));
    };
    draft.edit(ring).copies = 1;
    draft.edit(ring).arc = Node{}.arc;
    draft.edit(ring).delay = 0;

    const int copies = before->node(index).copies;
    const std::vector<int> sample = sampleOfCopies(copies);
    std::vector<std::pair<InstanceIndex, NodeId>> toCheck;
    std::vector<NodeId> expanded{ring};
    for (int copy = 1; copy < copies; ++copy) {
        std::vector<SharedNode> baked;
        baked.reserve(members.size());
        for (const NodeIndex member : members)
            baked.push_back(std::make_shared<Node>(bakedCopy(draft, instanceOf(member, copy), index)));
        const std::vector<NodeId> added = addCopies(draft, baked);
        for (std::size_t i = 0; i < added.size(); ++i) {
            draft.place(added[i], Draft::Side::After, baked[i]->id);
            if (members[i] == index)
                expanded.push_back(added[i]);
            if (std::ranges::count(sample, copy) > 0)
                toCheck.emplace_back(instanceOf(members[i], copy), added[i]);
        }
    }

    for (const NodeIndex member : members) {
        bakeVaryOfCopy(*before, instanceOf(member, 0), index, draft.edit(before->node(member).id));
        if (graph.ring(member) == index)
            bakeStagger(draft.edit(before->node(member).id), 0);
    }

    const QString reason =
        before->animation().wraps() && before->node(index).delay > 0
            ? Messages::tr("The ring's delay wraps round the loop, and separate nodes can only start later. "
                           "Switch off Loops, or set the delay to 0, first.")
            : Messages::tr("Separate nodes cannot move as these copies do.");
    const auto hasKeyedLook = [&before](NodeIndex member) {
        return before->keysOf(member)
               && std::ranges::any_of(before->keysOf(member)->channels(), [](const KeyChannel& channel) {
                      return isAppearance(channel.target.address.part);
                  });
    };
    if (before->animation().wraps() && before->node(index).delay > 0
        && std::ranges::any_of(members, hasKeyedLook))
        throw Refusal(reason);
    MotionComparison motion(before, draft, MotionComparison::Space::Stage);
    for (const auto& [copy, id] : toCheck) {
        for (const int inner : sampleOfCopies(draft.node(id).copies))
            refuseIfDifferent(motion.difference(copy + inner, draft.firstInstance(id) + inner), reason);
    }
    return expanded;
}

} // namespace

void expandRings(Draft& draft)
{
    inEveryAnimation(draft, [](Draft& own) {
        Selection expanded;
        for (const NodeId& id : Selection(own.selection()).nodes) {
            if (own.node(id).copies > 1)
                std::ranges::copy(expandRing(own, id), std::back_inserter(expanded.nodes));
        }
        own.selection() = std::move(expanded);
    });
}

} // namespace epicycle
