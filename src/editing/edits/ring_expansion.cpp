#include "editing/edits/ring_expansion.h"

#include "editing/edits/action_edits.h"
#include "editing/edits/followers.h"
#include "editing/edits/new_nodes.h"

namespace epicycle {
namespace {

/// Builds into one copy of a ring what the evaluator would have added for it.
void bakeLead(Node& node, std::span<const Step> steps)
{
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        Action& action = node.actions[step.indexInFile];
        if (step.lead == 0)
            continue;
        if (auto* orbit = action.as<Orbit>()) {
            orbit->phase += step.lead;
        } else if (action.as<SpikeBall>()) {
            node.rest.rotation += step.lead;
        } else if (action.as<RotateAround>()) {
            const Affine swing = Pose{.position = step.pivotAtStart, .rotation = step.lead}.transform()
                                 * Affine{.origin = -step.pivotAtStart};
            node.rest.position = roundForFile(swing.map(node.rest.position));
            for (const Step& earlier : steps.first(i)) {
                if (earlier.action->type().moves())
                    node.actions[earlier.indexInFile].restate(SpaceChange(swing));
            }
            if (action.as<RotateAround>()->upright)
                continue;
            node.rest.rotation += step.lead;
            if (auto* to = action.as<RotateAroundTo>())
                to->angle = roundForFile(std::fmod(
                    std::fmod(step.incomingAtStart.rotation + step.lead, 360) + sweepOf(step), 360));
        }
    }
}

// In a ring, every copy measures its arm from copy 0's pivot. On its own, it must start beside its own.
void bakeArm(Draft& draft, Node& node, InstanceIndex instance)
{
    const auto steps = draft.scene().steps(instance);
    const Step* first = leadingRotateAround(draft.scene(), instance);
    if (!first)
        return;
    const double start = first->action->timing.start + draft.scene().instances()[instance].delay;
    const Vec2 own =
        draft.evaluator().pivotOfStep(instance, static_cast<std::size_t>(first - steps.data()), start);
    node.rest.position = roundForFile(node.rest.position + own - first->pivotAtStart);
}

} // namespace

void expandRing(Draft& draft, const NodeId& ring)
{
    const Scene& scene = draft.scene();
    const NodeIndex index = scene.graph().find(ring);
    const int copies = scene.node(index).copies;
    const std::vector<bool> isMember = scene.graph().dependantsOf({&index, 1});
    draft.edit(ring).copies = 1;
    draft.edit(ring).arc = Node{}.arc;
    draft.edit(ring).delay = 0;

    std::vector<NodeId> expanded{ring};
    for (int copy = 1; copy < copies; ++copy) {
        std::vector<SharedNode> baked;
        std::size_t placeOfRing = 0;
        for (NodeIndex member = 0; member < std::ssize(isMember); ++member) {
            if (!isMember[member])
                continue;
            const InstanceIndex instance =
                scene.firstInstance(member)
                + copy * (scene.graph().instanceCount(member) / scene.graph().instanceCount(index));
            auto node = std::make_shared<Node>(draft.node(scene.node(member).id));
            bakeLead(*node, scene.steps(instance));
            bakeArm(draft, *node, instance);
            for (Action& action : node->actions)
                action.timing.start += scene.instances()[instance].delay;
            if (member == index)
                placeOfRing = baked.size();
            baked.push_back(std::move(node));
        }
        const std::vector<NodeId> added = addCopies(draft, baked);
        for (std::size_t i = 0; i < added.size(); ++i)
            draft.place(added[i], Draft::Side::After, baked[i]->id);
        expanded.push_back(added[placeOfRing]);
    }
    draft.selection() = {std::move(expanded)};
}

} // namespace epicycle
