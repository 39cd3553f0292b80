#include "export/baking/rig.h"

#include "render/decorations.h"

namespace epicycle {
namespace {

constexpr double leastReadingsPerSecond = 50;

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

} // namespace

Rig::Rig(ExportJob& job, double leastReach)
    : m_job(job)
    , m_evaluator(job.drawListBuilder().evaluator())
    , m_start(job.framing().timeOf(0))
    , m_timesPerFrame(static_cast<std::int64_t>(
          std::ceil(std::min(leastReadingsPerSecond / job.framing().fps, limits::seconds))))
    , m_extents(job.scene().instances().size())
{
    const Framing& framing = job.framing();
    for (std::int64_t i = 0; i <= framing.frameCount * m_timesPerFrame; ++i)
        m_times.push_back(static_cast<double>(i) / static_cast<double>(m_timesPerFrame) / framing.fps);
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
            extent.arm = std::max(extent.arm, length(pose.position - centreOfSwing(m_evaluator, i, time)));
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

PoseSamples Rig::samplesOf(InstanceIndex instance) const
{
    const InstanceIndex parent = m_job.scene().instances()[instance].parent;
    const Extent& extent = m_extents[instance];
    const double magnification = parent == noIndex ? m_job.framing().zoom() : m_extents[parent].magnification;
    const double error = m_job.request().options.tolerance / (extent.moversAbove + extent.moversBelow)
                         / std::clamp(magnification, 1e-6, 1e9);
    return {m_job, instance, m_times, {error, extent.reach, extent.scale, extent.arm}};
}

PoseTracks Rig::tracksOf(InstanceIndex instance) const
{
    if (!m_job.scene().isStill(instance))
        return samplesOf(instance).tracks();
    const Pose& rest = m_job.scene().instances()[instance].rest;
    const Track x = Track::constant(rest.position.x);
    const Track y = Track::constant(-rest.position.y);
    const Track rotation = Track::constant(rest.rotation);
    return {.scaleX = Track::constant(rest.scale.x),
            .scaleY = Track::constant(rest.scale.y),
            .x = x,
            .y = y,
            .rotation = rotation,
            .pivotX = x,
            .pivotY = y,
            .rotationOnArm = rotation};
}

Rig::Arm Rig::armOf(InstanceIndex instance) const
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
    const Precision shift{m_job.request().options.tolerance / 3.5 / m_job.framing().zoom()};
    const double width = m_job.scene().nodeOf(instance).link.width;
    const std::array channels{shift, shift, anglePrecision(shift.tolerance, longest + width), shift};
    const auto tracks = reduceToKeyframes(m_times, channels, [&](double time, std::span<double> values) {
        const auto [start, end] = endsAt(time);
        std::ranges::copy(std::array{start.x, -start.y, steadyBearing(end - start), length(end - start)},
                          values.begin());
    });
    return {{noIndex, instance, tracks[0], tracks[1], tracks[2]}, tracks[3]};
}

} // namespace epicycle
