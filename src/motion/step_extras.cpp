#include "motion/step_extras.h"

#include "model/looks/shape_contours.h"

#include <ranges>

namespace epicycle {

namespace {

/// The spike ball that stops just as the step starts, if it has made more than one call.
const Step* ballBefore(std::span<const Step> steps, std::size_t step)
{
    for (const Step& earlier : steps.first(step) | std::views::reverse) {
        if (!earlier.action->type().moves())
            continue;
        const bool isBall =
            earlier.action->type().runsOnTics && isSameTime(earlier.end, steps[step].action->timing.start);
        return isBall && SpikeBall::callsMade(earlier.action->timing, earlier.end) > 1 ? &earlier : nullptr;
    }
    return nullptr;
}

} // namespace

Release::Flight flightOf(Evaluator& evaluator, InstanceIndex instance, std::size_t step)
{
    // It is measured a little early, so that nothing that starts with the release upsets it.
    constexpr double span = 0.001;
    constexpr double margin = 0.0001;
    const Instance& copy = evaluator.scene().instances()[instance];
    const auto steps = evaluator.scene().steps(instance);
    const double start = steps[step].action->timing.start + steps[step].wait;
    const auto incoming = [&](double clock) {
        return evaluator.poseBeforeStep(instance, step, clock + copy.delay);
    };
    const auto meanVelocity = [&](double from, double seconds) {
        return (incoming(from + seconds).position - incoming(from).position) / seconds;
    };

    Vec2 velocity = start < span + margin ? Vec2{} : meanVelocity(start - span - margin, span);
    if (const Step* ball = ballBefore(steps, step)) {
        const Timing& timing = ball->action->timing;
        velocity = meanVelocity(SpikeBall::timeOfCall(timing, SpikeBall::callsMade(timing, ball->end) - 1),
                                1 / srb2::ticsPerSecond);
    } else if (length(velocity) < Release::leastSpeed) {
        velocity = meanVelocity(start, span);
    }
    return std::get<Release>(Scene::effectAt(copy, steps[step], start))
        .flightFrom(start, incoming(start), velocity);
}

std::shared_ptr<const MeasuredContour> fixedLineOf(const Scene& scene, InstanceIndex instance)
{
    const NodeIndex node = scene.instances()[instance].node;
    const Look& look = scene.node(node).look;
    if (look.as<shape::Path>())
        return std::make_shared<const MeasuredContour>(lineOf(scene.lookOf(instance).shape, arcForMeasuring));
    const auto paint =
        static_cast<std::size_t>(findProperty(look.properties(), "fill") - look.properties().data());
    const auto changesShape = [paint](const auto& changed) {
        return changed.target.address.part == Part::Look && changed.target.index < paint;
    };
    if ((scene.keysOf(node) && std::ranges::any_of(scene.keysOf(node)->channels(), changesShape))
        || (scene.variationsOf(node)
            && std::ranges::any_of(scene.variationsOf(node)->properties(), changesShape)))
        return nullptr;
    return std::make_shared<const MeasuredContour>(lineOf(look.shape, arcForMeasuring));
}

} // namespace epicycle
