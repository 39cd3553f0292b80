#include "export/baking/pose_samples.h"

#include "export/baking/corners.h"

namespace epicycle {
namespace {

// The errors of a node's channels add up, at the worst, to under this many times one of them.
constexpr double channelsAddingUp = 6;

enum Column : std::uint8_t {
    ScaleX,
    ScaleY,
    X,
    Y,
    Rotation,
    PivotX,
    PivotY,
    Bearing,
    Radius,
    RotationOnArm,
    Anomaly,
    SemiAxis
};

std::optional<PoseSamples::Ellipse> ellipseOf(const Scene& scene, InstanceIndex instance, double time)
{
    const Step* circling = scene.circlingStep(instance, time);
    const auto* orbit = circling ? std::get_if<Orbit>(&circling->effect()) : nullptr;
    // Seen edge on, a position no longer tells the anomaly.
    if (!orbit || std::abs(orbit->minorAxisOnStage()) == 1 || std::abs(orbit->minorAxisOnStage()) < 0.02)
        return std::nullopt;
    return PoseSamples::Ellipse{direction(orbit->axis) * (-orbit->pivotFromCentre() * orbit->radius),
                                orbit->axis, orbit->minorAxisOnStage()};
}

/// A smooth spike ball turns a corner on each tic.
std::vector<double> withTics(std::span<const double> times, const Scene& scene, InstanceIndex instance,
                             double start)
{
    std::vector<double> all(times.begin(), times.end());
    const Step* circling = scene.circlingStep(instance, start);
    if (const auto* ball = circling ? circling->action->as<SpikeBall>() : nullptr; !ball || !ball->smooth)
        return all;
    const double first = circling->action->timing.start + scene.instances()[instance].delay - start;
    for (double tic = std::ceil(-first * srb2::ticsPerSecond);
         first + tic / srb2::ticsPerSecond < times.back(); ++tic)
        all.push_back(first + tic / srb2::ticsPerSecond);
    std::ranges::sort(all);
    all.erase(std::unique(all.begin(), all.end(), isSameTime), all.end());
    return all;
}

SampledSignal sample(ExportJob& job, InstanceIndex instance, std::span<const double> times,
                     const PoseSamples::Bounds& bounds, const std::optional<PoseSamples::Ellipse>& ellipse)
{
    const double share = bounds.error / channelsAddingUp;
    const double lever = bounds.scale * bounds.reach;
    const Precision shift{share};
    const Precision spin = anglePrecision(share, lever);
    const Precision stretch{share / std::max(bounds.reach, 1.0)};
    const Precision swing = anglePrecision(share, bounds.arm + lever);
    const std::array channels{stretch, stretch, shift, shift, spin,  shift,
                              shift,   swing,   shift, spin,  swing, shift};

    Evaluator& evaluator = job.drawListBuilder().evaluator();
    return {withTics(times, job.scene(), instance, job.framing().timeOf(0)), channels,
            [&](double time, std::span<double> values) {
                job.stopIfCancelled();
                time += job.framing().timeOf(0);
                const Pose pose = evaluator.pose(instance, time);
                const Vec2 pivot = centreOfSwing(evaluator, instance, time);
                const Vec2 arm = pose.position - pivot;
                const double angle = steadyBearing(arm);
                Vec2 onCircle;
                if (ellipse) {
                    onCircle = turn(arm - ellipse->centre, -ellipse->axis);
                    onCircle.y /= ellipse->flatness;
                }
                std::ranges::copy(std::array{pose.scale.x, pose.scale.y, pose.position.x, -pose.position.y,
                                             pose.rotation, pivot.x, -pivot.y, angle, length(arm),
                                             pose.rotation - angle, steadyBearing(onCircle),
                                             length(onCircle)},
                                  values.begin());
            }};
}

} // namespace

double steadyBearing(Vec2 arm)
{
    return length(arm) < 1e-7 ? 0 : bearing(arm);
}

Precision anglePrecision(double tolerance, double lever)
{
    return {toDegrees(tolerance / std::max(lever, 10 * tolerance)), true};
}

Vec2 centreOfSwing(Evaluator& evaluator, InstanceIndex instance, double time)
{
    const Scene& scene = evaluator.scene();
    const Step* circling = scene.circlingStep(instance, time);
    if (!circling)
        return {};
    const auto step = static_cast<std::size_t>(circling - scene.steps(instance).data());
    if (circling->action->type().emits) { // A shot leaves its source behind.
        const auto muzzle = evaluator.muzzleOfStep(instance, step, time);
        return muzzle ? muzzle->position : Vec2{};
    }
    const double clock = scene.clock(instance, time);
    const Timing& timing = circling->action->timing;
    const auto* ball = circling->action->as<SpikeBall>();
    if (!ball || !hasReached(clock, timing.start))
        return evaluator.pivotOfStep(instance, step, time);
    const double calls = SpikeBall::callsMade(timing, clock);
    const auto centreInCall = [&](double call) {
        return evaluator.pivotOfStep(
            instance, step, time - clock + SpikeBall::timeOfCall(timing, ball->lag ? call - 1 : call));
    };
    const double sinceCall = (clock - SpikeBall::timeOfCall(timing, calls)) * srb2::ticsPerSecond;
    return ball->smooth && calls < SpikeBall::callsMade(timing, endless)
               ? lerp(centreInCall(calls), centreInCall(calls + 1), sinceCall)
               : centreInCall(calls);
}

PoseSamples::PoseSamples(ExportJob& job, InstanceIndex instance, std::span<const double> times,
                         const Bounds& bounds)
    : m_bounds(bounds)
    , m_ellipse(ellipseOf(job.scene(), instance, job.framing().timeOf(0)))
    , m_signal(sample(job, instance, times, bounds, m_ellipse))
{
}

PoseTracks PoseSamples::tracks(double looseness) const
{
    const auto of = [&](Column column) { return m_signal.track(column, looseness); };
    return {of(ScaleX),   of(ScaleY),        of(X),       of(Y),
            of(Rotation), of(PivotX),        of(PivotY),  of(Bearing),
            of(Radius),   of(RotationOnArm), of(Anomaly), of(SemiAxis)};
}

std::pair<Track, Track> PoseSamples::armInLines() const
{
    const auto times = m_signal.times();
    const auto armAt = [&columns = m_signal.columns()](std::size_t i) {
        return Vec2{columns[X][i] - columns[PivotX][i], columns[Y][i] - columns[PivotY][i]};
    };
    const double share = m_bounds.error / channelsAddingUp;
    const auto strayOf = [&](std::size_t first, std::size_t last, std::size_t i) {
        const double u = (times[i] - times[first]) / (times[last] - times[first]);
        const Vec2 off = armAt(first) * (1 - u) + armAt(last) * u - armAt(i);
        return std::sqrt(dot(off, off)) / share;
    };
    const double steps = std::pow(10, std::ceil(-std::log10(share / 4)));
    std::pair arm{Track{{}}, Track{{}}};
    for (const std::size_t corner : cornersAmong(times.size(), strayOf)) {
        arm.first.keys.push_back({times[corner], std::round(armAt(corner).x * steps) / steps});
        arm.second.keys.push_back({times[corner], std::round(armAt(corner).y * steps) / steps});
    }
    return arm;
}

Affine PoseSamples::transformBetween(std::size_t first, std::size_t second) const
{
    const auto mean = [&](Column column) {
        return (m_signal.columns()[column][first] + m_signal.columns()[column][second]) / 2;
    };
    return Pose{{mean(X), mean(Y)}, -mean(Rotation), {mean(ScaleX), mean(ScaleY)}}.transform();
}

bool PoseSamples::areFollowedBy(const std::function<Affine(double time)>& transformAt) const
{
    const auto times = m_signal.times();
    const auto isNear = [&](std::size_t first, std::size_t second) {
        const Affine wanted = transformBetween(first, second);
        const Affine found = transformAt((times[first] + times[second]) / 2);
        const double skew =
            std::hypot(length(found.xAxis - wanted.xAxis), length(found.yAxis - wanted.yAxis));
        // The rest is left for what the samples miss.
        return length(found.origin - wanted.origin) + skew * m_bounds.reach <= 0.8 * m_bounds.error;
    };
    for (std::size_t i = 0; i < times.size(); ++i) {
        if (!isNear(i, i) || (i > 0 && !m_signal.mayJumpTo(i) && !isNear(i - 1, i)))
            return false;
    }
    return true;
}

} // namespace epicycle
