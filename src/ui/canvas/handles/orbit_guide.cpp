#include "ui/canvas/handles/orbit_guide.h"

#include "editing/edits/action_edits.h"

namespace epicycle {

OrbitGuide::OrbitGuide(const StageView& view, InstanceIndex instance, std::size_t step)
    : m_space(view.evaluator().parentSpace(instance, view.time()))
    , m_stageToCanvas(view.transform())
{
    const Step& own = view.scene().steps(instance)[step];
    const double delay = view.scene().instances()[instance].delay;
    const double start = own.action->timing.start + delay;
    const double clock = view.scene().clock(instance, view.time());
    if (hasReached(clock, own.action->timing.start))
        m_centre = hasReached(own.end, clock) ? view.evaluator().pivotOfStep(instance, step, view.time())
                                              : own.pivotAtEnd;
    else
        m_centre = view.evaluator().pivotOfStep(instance, step, start);

    const Pose incoming = view.evaluator().poseBeforeStep(instance, step, start);
    if (const auto* orbit = own.action->as<Orbit>()) {
        m_orbit = *orbit;
        m_orbit->phase += own.lead;
        m_sweep = orbit->angle;
    } else if (const auto* ball = own.action->as<SpikeBall>()) {
        m_startArm = direction(incoming.rotation + own.lead - ball->speed.degreesPerTic())
                     * (ball->speed.radius() * incoming.scale.x);
        m_sweep = std::copysign(360, -ball->speed.degreesPerTic());
    } else {
        m_startArm = turn(incoming.position - own.pivotAtStart, own.lead);
        m_sweep = sweepOf(own);
    }
}

Vec2 OrbitGuide::armAt(double swept) const
{
    if (!m_orbit)
        return turn(m_startArm, swept);
    return m_orbit->armAt(m_orbit->anomalyAt(m_orbit->phase + swept))
           * m_orbit->radiusAt(m_sweep == 0 ? 0 : swept / m_sweep);
}

std::vector<Vec2> OrbitGuide::whole() const
{
    return trace(1, [this](double share) {
        return m_orbit ? m_orbit->armAt(360 * share) * m_orbit->radius : armAt(360 * share);
    });
}

std::vector<Vec2> OrbitGuide::pass() const
{
    if (!m_orbit || !m_orbit->endRadius) {
        if (std::abs(m_sweep) >= 360)
            return whole();
        if (!m_orbit)
            return trace(1, [this](double share) { return armAt(share * m_sweep); });
    }
    // In even steps of the anomaly, since even steps of time would cut across a comet's hairpin.
    const double first = m_orbit->anomalyAt(m_orbit->phase);
    const double last = m_orbit->anomalyAt(m_orbit->phase + m_sweep);
    return trace(std::abs(m_sweep) / 360, [&](double share) {
        const double anomaly = std::lerp(first, last, share);
        const double progress = m_sweep == 0 ? share : (m_orbit->sweptAt(anomaly) - m_orbit->phase) / m_sweep;
        return m_orbit->armAt(anomaly) * m_orbit->radiusAt(progress);
    });
}

std::vector<Vec2> OrbitGuide::trace(double turns, const std::function<Vec2(double)>& armAtShare) const
{
    const double radius = length(m_stageToCanvas.mapVector(m_space.mapVector(armAtShare(0.5))));
    const double perTurn = std::clamp(8 * std::sqrt(std::isfinite(radius) ? radius : 0), 96.0, 1000.0);
    const int segments = static_cast<int>(perTurn * std::clamp(turns, 1.0, 40.0));
    std::vector<Vec2> points;
    for (int i = 0; i <= segments; ++i)
        points.push_back(m_stageToCanvas.map(onStage(armAtShare(static_cast<double>(i) / segments))));
    return points;
}

} // namespace epicycle
