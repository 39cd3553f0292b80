#include "ui/canvas/handles/orbit_guide.h"

namespace epicycle {

OrbitGuide::OrbitGuide(const StageView& view, const StepView& step)
    : m_toCanvas(view.transform() * view.evaluator().parentSpace(step.instance(), view.time()))
    , m_path(circlingEditorFor(step.action())->path(step))
{
    const double clock = view.scene().clock(step.instance(), view.time());
    if (!step.hasStarted(clock))
        m_centre = step.pivot(step.start());
    else if (hasReached(step.step().end, clock))
        m_centre = view.evaluator().pivotOfStep(step.instance(), step.index(), view.time());
    else
        m_centre = step.step().pivotAtEnd;
}

std::vector<Vec2> OrbitGuide::trace(double turns, const std::function<Vec2(double)>& armAt) const
{
    const double radius = length(m_toCanvas.mapVector(armAt(0.5)));
    const double perTurn = std::clamp(8 * std::sqrt(std::isfinite(radius) ? radius : 0), 96.0, 1000.0);
    const int segments = static_cast<int>(perTurn * std::clamp(turns, 1.0, 40.0));
    std::vector<Vec2> points;
    for (int i = 0; i <= segments; ++i)
        points.push_back(m_toCanvas.map(m_centre + armAt(static_cast<double>(i) / segments)));
    return points;
}

} // namespace epicycle
