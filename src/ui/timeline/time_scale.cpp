#include "ui/timeline/time_scale.h"

namespace epicycle {

TimeScale::TimeScale(Workspace& workspace)
    : m_workspace(workspace)
{
    // Not during a drag, when the scale must hold still under the pointer.
    connect(&workspace.document, &Document::settled, this, &TimeScale::measure);
    connect(&workspace.document, &Document::animationOpened, this, [this] { m_fits = true; });
    connect(&workspace.document, &Document::wasReset, this, &TimeScale::fit);
    connect(&workspace.playback, &Playback::timeChanged, this, &TimeScale::followPlayhead);
    measure();
}

void TimeScale::setWidth(double width)
{
    m_width = width;
    show(m_firstTime, m_fits ? 0 : m_pixelsPerSecond);
}

void TimeScale::zoomAt(double x, double factor)
{
    constexpr double widestFrame = 120;
    const double zoomed = std::min(m_pixelsPerSecond * factor, widestFrame * m_workspace.playback.fps());
    show(timeAt(x) - (x - margin) / zoomed, zoomed);
}

void TimeScale::scrollBy(double pixels)
{
    show(m_firstTime + pixels / m_pixelsPerSecond, m_pixelsPerSecond);
}
void TimeScale::scrollTo(double position)
{
    show(position * m_extent, m_pixelsPerSecond);
}
void TimeScale::fit()
{
    show(0, 0);
}

void TimeScale::measure()
{
    const double before = std::exchange(m_extent, m_workspace.playback.duration());
    for (const SharedNode& node : m_workspace.scene().project().nodes) {
        for (const Action& action : node->actions)
            m_extent = std::max(m_extent, action.timing.playsFrom() + action.timing.duration);
    }
    if (m_extent != before || m_fits)
        setWidth(m_width);
}

void TimeScale::show(double firstTime, double pixelsPerSecond)
{
    const double fitting = std::max(1.0, m_width - 2 * margin) / m_extent;
    m_fits = pixelsPerSecond <= fitting;
    m_pixelsPerSecond = std::max(pixelsPerSecond, fitting);
    m_firstTime = std::clamp(firstTime, 0.0, std::max(0.0, m_extent - visibleTime()));
    emit changed();
}

void TimeScale::followPlayhead()
{
    const double time = m_workspace.playback.time();
    if (xOf(time) >= 0 && xOf(time) <= m_width)
        return;
    // Playing turns a whole page; scrubbing past an edge scrolls only as far as needed.
    const bool putsItLeft = (xOf(time) < 0) != (m_workspace.playback.isPlaying() && xOf(time) > 0);
    show(putsItLeft ? time : time - visibleTime(), m_pixelsPerSecond);
}

} // namespace epicycle
