#include "export/srb2/srb2_balls.h"

namespace epicycle {
namespace {

using namespace srb2;

constexpr Fixed leastScale = fracUnit / 100; // Lua cannot set a smaller one.

bool isRunning(const Step& step, double clock)
{
    const auto* ball = step.action->as<SpikeBall>();
    return ball && step.pivot != noIndex && ball->speed.fixed != 0
           && hasReached(clock, step.action->timing.start) && !hasReached(clock, step.end);
}

BallRun longestRun(Evaluator& evaluator, InstanceIndex instance, const Step& step, bool lags,
                   std::span<const double> times)
{
    const SpikeBall& ball = *step.action->as<SpikeBall>();
    const Angle turn = angleOfFixedDegrees(ball.speed.fixed);
    BallRun longest;
    BallRun run;
    for (int tic = 0; tic < std::ssize(times); ++tic) {
        if (!isRunning(step, evaluator.scene().clock(instance, times[tic])))
            continue;
        const Pose pose = evaluator.placement(instance, times[tic]).pose();
        const Angle angle = angleOfRotation(pose.rotation);
        const Fixed scale = toFixed(pose.scale.x);
        const Fixed radius = multiply(wrap(std::int64_t{radiusPerSpeed} * ball.speed.fixed), scale);
        const Vec2 arm{1.0 * multiply(cosine(angle), radius), 1.0 * multiply(sine(angle), radius)};
        const Vec2 centre =
            evaluator.placement(step.pivot, times[tic] - (lags ? 1 / ticsPerSecond : 0)).position();
        if (scale < leastScale || length((pose.position - centre) * fracUnit - arm) > 0.5)
            continue;
        const Angle expected = run.angle + static_cast<Angle>(run.length() + 1) * turn;
        if (run.length() == 0 || run.endTic != tic || run.scale != scale || angle != expected)
            run = {step.pivot, lags, ball.var1, angle - turn, scale, tic};
        run.endTic = tic + 1;
        if (run.length() > longest.length())
            longest = run;
    }
    return longest;
}

} // namespace

std::optional<std::size_t> mainBallStep(const Scene& scene, NodeIndex node, double from, double to)
{
    const auto steps = scene.steps(scene.firstInstance(node));
    std::optional<std::size_t> found;
    double longest = 0;
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const double start = std::max(from, steps[i].action->timing.start);
        if (const double span = std::min(to, steps[i].end) - start;
            span > longest && isRunning(steps[i], start)) {
            longest = span;
            found = i;
        }
    }
    return found;
}

bool isBallRunning(const Scene& scene, InstanceIndex instance, double time)
{
    return std::ranges::any_of(scene.steps(instance), [&](const Step& step) {
        return isRunning(step, scene.clock(instance, time));
    });
}

std::optional<BallRun> findBallRun(Evaluator& evaluator, InstanceIndex instance, std::size_t step,
                                   std::span<const double> times)
{
    const Step& ballStep = evaluator.scene().steps(instance)[step];
    const bool lags = ballStep.action->as<SpikeBall>()->lag;
    BallRun run = longestRun(evaluator, instance, ballStep, lags, times);
    // A ball that is its centre's child is carried along with it, and so does not lag whatever it says.
    if (lags && run.length() < std::ssize(times)) {
        if (const BallRun carried = longestRun(evaluator, instance, ballStep, false, times);
            carried.length() > run.length())
            run = carried;
    }
    // A run of one tic may match by chance, so it does not count.
    return run.length() >= std::min<std::ptrdiff_t>(2, std::ssize(times)) ? std::optional(run) : std::nullopt;
}

QString fixedText(Fixed number)
{
    if (number == 0 || number % fracUnit != 0)
        return QString::number(number);
    return number == fracUnit ? "FRACUNIT" : QString::number(number / fracUnit) + "*FRACUNIT";
}

QString angleText(Angle angle)
{
    return QString::asprintf("0x%08X", angle);
}

} // namespace epicycle
