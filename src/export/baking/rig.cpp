#include "export/baking/rig.h"

#include "render/decorations.h"

namespace epicycle {
namespace {

constexpr double leastReadingsPerSecond = 50;

// The errors of a node's channels add up, at the worst, to under this many times one of them.
constexpr double channelsAddingUp = 6;

double reachOf(const Figure* figure)
{
    if (!figure)
        return 0;
    const QRectF& box = (figure->glow() ? *figure->glow() : *figure).bounds();
    return std::hypot(std::max(-box.left(), box.right()), std::max(-box.top(), box.bottom()));
}

double reachOf(const std::optional<Sprite>& sprite)
{
    return sprite
               ? length(sprite->transform.origin) + length(sprite->transform.xAxis) * reachOf(sprite->figure)
               : 0;
}

/// For an angle that swings a point this far away, which may stray by `tolerance`.
Channel angleChannel(double tolerance, double lever)
{
    return {toDegrees(tolerance / std::max(lever, 10 * tolerance)), true};
}

} // namespace

double steadyBearing(Vec2 arm)
{
    return length(arm) < 1e-7 ? 0 : bearing(arm);
}

Vec2 Joint::scaleAtKey(const Keyframe& key) const
{
    return {scaleX.isConstant() ? scaleX.first() : key.value,
            scaleY.isConstant() ? scaleY.first() : key.value};
}

Rig::Rig(ExportJob& job, double leastReach)
    : m_job(job)
    , m_evaluator(job.drawListBuilder().evaluator())
    , m_start(job.framing().timeOf(0))
    , m_timesPerFrame(static_cast<std::int64_t>(
          std::ceil(std::min(leastReadingsPerSecond / job.framing().fps, limits::seconds))))
    , m_extents(job.scene().instances().size())
    , m_jointOfInstance(m_extents.size(), noIndex)
{
    const Framing& framing = job.framing();
    for (std::int64_t i = 0; i <= framing.frameCount * m_timesPerFrame; ++i)
        m_times.push_back(static_cast<double>(i) / static_cast<double>(m_timesPerFrame) / framing.fps);
    add({.x = Track::constant(framing.view.origin.x),
         .y = Track::constant(framing.view.origin.y),
         .scaleX = Track::constant(framing.zoom()),
         .scaleY = Track::constant(framing.zoom())});
    measure(leastReach);
}

std::span<const double> Rig::times(std::int64_t firstFrame, std::int64_t lastFrame) const
{
    return std::span(m_times).subspan(firstFrame * m_timesPerFrame,
                                      (lastFrame - firstFrame) * m_timesPerFrame + 1);
}

void Rig::measure(double leastReach)
{
    const auto instances = m_job.scene().instances();
    for (std::int64_t reading = 0; reading < std::ssize(m_times); ++reading) {
        const double time = m_start + m_times[reading];
        m_job.requireFinite(m_evaluator.seek(time), time);
        for (InstanceIndex i = 0; i < std::ssize(instances); ++i) {
            if (m_job.scene().hasKeys(instances[i].node, Part::Look)
                || (reading == 0 && m_job.scene().varies(instances[i].node, Part::Look)))
                m_extents[i].reach =
                    std::max(m_extents[i].reach, reachOf(m_job.drawListBuilder().body(i, {}, time, {})));
            if (reading > 0 && m_job.scene().isStill(i))
                continue;
            const Pose pose = m_evaluator.pose(i, time);
            Extent& extent = m_extents[i];
            extent.scale = std::max({extent.scale, std::abs(pose.scale.x), std::abs(pose.scale.y)});
            extent.distance = std::max(extent.distance, length(pose.position));
            extent.arm = std::max(extent.arm, length(pose.position - pivotOf(i, time)));
            extent.isDistorted |= std::abs(std::abs(pose.scale.x) - std::abs(pose.scale.y)) > 1e-6;
        }
        m_job.advance(reading + 1, std::ssize(m_times));
    }

    const Extent ofStage{.magnification = m_job.framing().zoom()};
    for (InstanceIndex i = 0; i < std::ssize(instances); ++i) {
        const Extent& above = instances[i].parent == noIndex ? ofStage : m_extents[instances[i].parent];
        Extent& extent = m_extents[i];
        const double own = reachOf(m_job.drawListBuilder().figure(instances[i].node))
                           + length(m_job.scene().nodeOf(i).look.glow.offset);
        extent.reach = std::max({extent.reach, leastReach, own});
        extent.magnification = above.magnification * extent.scale;
        extent.isDistorted |= above.isDistorted;
        extent.moversAbove = above.moversAbove + (m_job.scene().isStill(i) ? 0 : 1);
    }
    for (auto i = static_cast<InstanceIndex>(instances.size()) - 1; i >= 0; --i) {
        if (instances[i].parent == noIndex)
            continue;
        const Extent& extent = m_extents[i];
        Extent& above = m_extents[instances[i].parent];
        above.reach = std::max(above.reach, extent.distance + extent.scale * extent.reach);
        above.moversBelow =
            std::max(above.moversBelow, extent.moversBelow + (m_job.scene().isStill(i) ? 0 : 1));
    }
}

Vec2 Rig::pivotOf(InstanceIndex instance, double time)
{
    const Step* circling = m_job.scene().circlingStep(instance, time);
    if (circling && circling->action->type().emits) { // A shot leaves its source behind.
        const auto muzzle =
            m_evaluator.muzzleOfStep(instance, circling - m_job.scene().steps(instance).data(), time);
        return muzzle ? muzzle->position : Vec2{};
    }
    return circling ? m_evaluator.pivotOfStep(instance, circling - m_job.scene().steps(instance).data(), time)
                    : Vec2{};
}

JointIndex Rig::add(Joint joint)
{
    if (!joint.scaleX.isConstant() && !joint.scaleY.isConstant() && joint.scaleX != joint.scaleY) {
        Track scaleY = std::exchange(joint.scaleY, Track::constant(1));
        const InstanceIndex instance = joint.instance;
        joint = {.parent = add(std::move(joint)), .instance = instance, .scaleY = std::move(scaleY)};
    }
    m_joints.push_back(std::move(joint));
    return static_cast<JointIndex>(m_joints.size()) - 1;
}

JointIndex Rig::jointOf(InstanceIndex instance)
{
    std::vector<InstanceIndex> lacking;
    for (; instance != noIndex && m_jointOfInstance[instance] == noIndex;
         instance = m_job.scene().instances()[instance].parent)
        lacking.push_back(instance);
    JointIndex joint = instance == noIndex ? stage : m_jointOfInstance[instance];
    for (; !lacking.empty(); lacking.pop_back())
        joint = m_jointOfInstance[lacking.back()] = addJointsOf(lacking.back(), joint);
    return joint;
}

JointIndex Rig::addJointsOf(InstanceIndex instance, JointIndex parent)
{
    const Motion m = motionOf(instance);
    if (keysIn({m.x, m.y, m.rotation})
        <= keysIn({m.pivotX, m.pivotY, m.bearing, m.radius, m.rotationOnArm}) + 1)
        return add({parent, instance, m.x, m.y, m.rotation, m.scaleX, m.scaleY});
    const JointIndex arm = add({parent, instance, m.pivotX, m.pivotY, m.bearing});
    return add({arm, instance, m.radius, {}, m.rotationOnArm, m.scaleX, m.scaleY});
}

Rig::Motion Rig::motionOf(InstanceIndex instance)
{
    const Instance& source = m_job.scene().instances()[instance];
    if (m_job.scene().isStill(instance)) {
        const Pose& rest = source.rest;
        const Track x = Track::constant(rest.position.x);
        const Track y = Track::constant(-rest.position.y);
        const Track rotation = Track::constant(rest.rotation);
        return {Track::constant(rest.scale.x),
                Track::constant(rest.scale.y),
                x,
                y,
                rotation,
                x,
                y,
                {},
                {},
                rotation};
    }

    const Extent& extent = m_extents[instance];
    const double magnification =
        source.parent == noIndex ? m_job.framing().zoom() : m_extents[source.parent].magnification;
    const double share = m_job.request().options.tolerance / channelsAddingUp
                         / (extent.moversAbove + extent.moversBelow) / std::clamp(magnification, 1e-6, 1e9);
    const double lever = extent.scale * extent.reach;
    const Channel shift{share};
    const Channel spin = angleChannel(share, lever);
    const Channel stretch{share / std::max(extent.reach, 1.0)};
    const Channel swing = angleChannel(share, extent.arm + lever);

    const std::array channels{stretch, stretch, shift, shift, spin, shift, shift, swing, shift, spin};
    const auto tracks = reduceToKeyframes(m_times, channels, [&](double time, std::span<double> values) {
        m_job.stopIfCancelled();
        const Pose pose = m_evaluator.pose(instance, m_start + time);
        const Vec2 pivot = pivotOf(instance, m_start + time);
        const Vec2 arm = pose.position - pivot;
        const double angle = steadyBearing(arm);
        std::ranges::copy(std::array{pose.scale.x, pose.scale.y, pose.position.x, -pose.position.y,
                                     pose.rotation, pivot.x, -pivot.y, angle, length(arm),
                                     pose.rotation - angle},
                          values.begin());
    });
    return {tracks[0], tracks[1], tracks[2], tracks[3], tracks[4],
            tracks[5], tracks[6], tracks[7], tracks[8], tracks[9]};
}

Rig::Arm Rig::addArm(InstanceIndex instance)
{
    const auto endsAt = [&](double time) {
        m_job.stopIfCancelled();
        const Vec2 end = m_evaluator.placement(instance, m_start + time).position();
        return std::pair(linkStart(m_evaluator, instance, m_start + time).value_or(end), end);
    };
    double longest = 0;
    for (const double time : m_times) {
        const auto [start, end] = endsAt(time);
        longest = std::max(longest, length(end - start));
    }
    const Channel shift{m_job.request().options.tolerance / 3.5 / m_job.framing().zoom()};
    const double width = m_job.scene().nodeOf(instance).link.width;
    const std::array channels{shift, shift, angleChannel(shift.tolerance, longest + width), shift};
    const auto tracks = reduceToKeyframes(m_times, channels, [&](double time, std::span<double> values) {
        const auto [start, end] = endsAt(time);
        std::ranges::copy(std::array{start.x, -start.y, steadyBearing(end - start), length(end - start)},
                          values.begin());
    });
    return {add({stage, instance, tracks[0], tracks[1], tracks[2]}), tracks[3]};
}

} // namespace epicycle
