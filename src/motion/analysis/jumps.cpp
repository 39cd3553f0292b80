#include "motion/analysis/jumps.h"

namespace epicycle {
namespace {

double startOf(const Scene& scene, InstanceIndex instance, std::size_t step)
{
    return scene.steps(instance)[step].action->timing.start + scene.instances()[instance].delay;
}

bool isOverridden(std::span<const Step> steps, std::size_t step)
{
    const double start = steps[step].action->timing.start;
    return std::ranges::any_of(steps.subspan(step + 1), [start](const Step& later) {
        return later.action->setsPosition() && hasReached(start, later.action->timing.start);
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
    return evaluator.poseBeforeStep(instance, step + 1, start).position
           - evaluator.poseBeforeStep(instance, step, start).position;
}

double unseenGap(Evaluator& evaluator, InstanceIndex instance, std::size_t step)
{
    if (!evaluator.scene().steps(instance)[step].action->type().runsOnTics)
        return 0.25;
    const double start = startOf(evaluator.scene(), instance, step);
    const auto after = [&](double tics) {
        return evaluator.poseBeforeStep(instance, step + 1, start + tics / srb2::ticsPerSecond).position;
    };
    return 1 + 1.25 * length(after(1) - after(0));
}

std::optional<double> jumpInto(Evaluator& evaluator, NodeIndex node, std::size_t step)
{
    const Scene& scene = evaluator.scene();
    const InstanceIndex first = scene.firstInstance(node);
    const Action& action = *scene.steps(first)[step].action;
    // An action with no length is there to make the node jump, and before time 0 there is nothing to jump
    // from.
    if (!action.setsPosition() || action.timing.duration == 0 || hasReached(0, action.timing.start)
        || !previousMove(scene, first, step) || isOverridden(scene.steps(first), step))
        return std::nullopt;
    for (const InstanceIndex instance : {first, first + scene.node(node).copies / 2}) {
        const double gap = length(gapAtStart(evaluator, instance, step));
        if (gap > unseenGap(evaluator, instance, step)
            && evaluator.placement(instance, startOf(scene, instance, step)).isVisible())
            return gap;
    }
    return std::nullopt;
}

} // namespace epicycle
