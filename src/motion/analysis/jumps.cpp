#include "motion/analysis/jumps.h"

namespace epicycle {
namespace {

double startOf(const Scene& scene, InstanceIndex instance, std::size_t step)
{
    return scene.steps(instance)[step].start + scene.instances()[instance].delay;
}

bool isOverridden(std::span<const Step> steps, std::size_t step)
{
    const double start = steps[step].start;
    return std::ranges::any_of(steps.subspan(step + 1), [start](const Step& later) {
        return later.action->setsPosition() && hasReached(start, later.start);
    });
}

} // namespace

const Step* previousMove(const Scene& scene, InstanceIndex instance, std::size_t step)
{
    const auto steps = scene.steps(instance);
    for (std::size_t i = step; i-- > 0;) {
        const Action& action = *steps[i].action;
        if (action.type().moves() && !hasReached(action.timing.start, steps[step].action->timing.start))
            return &steps[i];
    }
    return nullptr;
}

Vec2 gapAtStart(Evaluator& evaluator, InstanceIndex instance, std::size_t step)
{
    const double start = startOf(evaluator.scene(), instance, step);
    // A keyed offset that comes with the step, as a wiggle does, carries on from the one before.
    const auto steps = evaluator.scene().steps(instance);
    std::size_t next = step + 1;
    while (next < steps.size() && steps[next].keys && steps[next].action->as<MoveBy>()
           && steps[next].end == steps[step].start)
        ++next;
    return evaluator.poseBeforeStep(instance, next, start).position
           - evaluator.poseBeforeStep(instance, step, start).position;
}

bool isGapSeen(Evaluator& evaluator, InstanceIndex instance, std::size_t step)
{
    const Vec2 gap = gapAtStart(evaluator, instance, step);
    if (!evaluator.scene().steps(instance)[step].action->type().runsOnTics)
        return length(gap) > 0.25;
    const double start = startOf(evaluator.scene(), instance, step);
    const Pose first = evaluator.poseBeforeStep(instance, step + 1, start);
    const Pose second = evaluator.poseBeforeStep(instance, step + 1, start + 1 / srb2::ticsPerSecond);
    const Vec2 ticBefore = turn(second.position - first.position, first.rotation - second.rotation);
    const double share =
        std::clamp(dot(gap, ticBefore) / std::max(dot(ticBefore, ticBefore), 1e-9), 0.0, 1.0);
    return length(gap - ticBefore * share) > 1 + 0.25 * length(ticBefore);
}

std::optional<double> jumpInto(Evaluator& evaluator, NodeIndex node, std::size_t step)
{
    const Scene& scene = evaluator.scene();
    const InstanceIndex first = scene.firstInstance(node);
    const Action& action = *scene.steps(first)[step].action;
    // An action with no length is there to make the node jump, and before time 0 there is nothing to jump
    // from.
    if (!action.setsPosition() || action.timing.duration == 0 || hasReached(0, action.timing.start)
        || !previousMove(scene, first, step) || scene.instances()[first].emits
        || isOverridden(scene.steps(first), step))
        return std::nullopt;
    const int copies = scene.node(node).copies;
    for (const int copy : {0, 1 % copies, copies / 4, copies / 2, copies - 1}) {
        if (isGapSeen(evaluator, first + copy, step)
            && evaluator.placement(first + copy, startOf(scene, first + copy, step)).isVisible())
            return length(gapAtStart(evaluator, first + copy, step));
    }
    return std::nullopt;
}

} // namespace epicycle
