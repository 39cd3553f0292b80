#include "editing/edits/followers.h"

#include "model/math/rounding.h"

namespace epicycle {
namespace {

/// The node's leading rotate-around, if that is about a node.
const Step* followingStep(const Scene& scene, NodeIndex node)
{
    const Step* step = leadingRotateAround(scene, scene.firstInstance(node));
    return step && step->pivot != noIndex ? step : nullptr;
}

Vec2 armOf(const Scene& scene, NodeIndex node, const Step& step)
{
    const NodeKeys* keys = scene.keysOf(node);
    return (keys ? keys->restAt({step.start}, scene.node(node).rest) : scene.node(node).rest).position
           - step.pivotAtStart;
}

} // namespace

const Step* leadingRotateAround(const Scene& scene, InstanceIndex instance)
{
    const auto steps = scene.steps(instance);
    const auto first =
        std::ranges::find_if(steps, [](const Step& step) { return step.action->type().circles(); });
    return first != steps.end() && !first->action->type().setsPosition ? &*first : nullptr;
}

void withFollowers(Draft& draft, const std::function<void()>& edit)
{
    const SharedScene before = draft.settle();
    const std::vector<NodeId> leaders = draft.selection().nodes;
    edit();
    carryFollowers(draft, before, leaders);
}

void carryFollowers(Draft& draft, const SharedScene& before, std::span<const NodeId> moved)
{
    const std::vector<NodeIndex> leaders = indicesOf(*before, moved);
    const std::vector<bool> moves = before->graph().dependantsOf(leaders);
    std::vector<bool> follows = moves;
    for (const NodeIndex leader : leaders)
        follows[leader] = false;
    std::vector<NodeIndex> followers;
    std::ranges::copy_if(
        before->graph().order(), std::back_inserter(followers),
        [&](NodeIndex node) { // One whose pivot stays behind is a leader's child, and goes with that instead.
            const Step* step = follows[node] ? followingStep(*before, node) : nullptr;
            return step && moves[before->instances()[step->pivot].node];
        });

    // Each takes on its pivot's shift, which is exact for a chain of siblings that start together. Further
    // passes mend the rest.
    constexpr int mostPasses = 4;
    for (int pass = 0; pass < mostPasses && !followers.empty(); ++pass) {
        const Scene& scene = *draft.settle();
        std::unordered_map<NodeIndex, Vec2> shifts;
        for (const NodeIndex old : followers) {
            const NodeIndex node = scene.graph().find(before->node(old).id);
            const Step& step = *followingStep(scene, node);
            const NodeIndex pivot = scene.instances()[step.pivot].node;
            Vec2 shift = armOf(*before, old, *followingStep(*before, old)) - armOf(scene, node, step);
            if (shifts.contains(pivot) && scene.graph().parent(pivot) == scene.graph().parent(node))
                shift += shifts[pivot];
            if (length(shift) > 1e-3) {
                shifts[node] = shift;
                draft.at({step.start}, [&] {
                    Vec2& position = draft.edit(scene.node(node).id).rest.position;
                    position = roundForFile(position + shift);
                });
            }
        }
        if (shifts.empty())
            return;
    }
}

} // namespace epicycle
