#include "ui/timeline/time_snapper.h"
#include "editing/keys/key_clips.h"

#include <set>

namespace epicycle {

TimeSnapper::TimeSnapper(const Workspace& workspace, const TimeScale& scale, Dragged dragged)
    : m_workspace(workspace)
    , m_scale(scale)
    , m_targets{0, workspace.playback.duration()}
{
    if (dragged != Dragged::Playhead)
        m_targets.push_back(workspace.playback.time());
    if (dragged != Dragged::LoopStart)
        m_targets.push_back(workspace.document.animation().loopStart());
    if (dragged != Dragged::Marker) {
        for (const Marker& marker : workspace.document.animation().markers)
            m_targets.push_back(marker.time);
    }
    const Selection& selection = workspace.document.selection();
    const std::set<ActionRef> moving = dragged == Dragged::Clips
                                           ? std::set(selection.actions.begin(), selection.actions.end())
                                           : std::set<ActionRef>();
    const std::set<KeyRef> movingKeys = dragged == Dragged::Clips
                                            ? std::set(selection.keys.begin(), selection.keys.end())
                                            : std::set<KeyRef>();
    for (const SharedNode& node : workspace.scene().project().nodes) {
        // Scrubbing must be smooth, so the playhead feels only the selected nodes' clips.
        if (dragged == Dragged::Playhead
            && !workspace.document.isSelected(workspace.scene().graph().find(node->id)))
            continue;
        for (const Action& action : node->actions) {
            const Timing& timing = action.timing;
            const bool isKeys = action.type().isKeys();
            if (moving.contains({node->id, isKeys ? actionKeyedBy(*node, action) : action.serial}))
                continue;
            const Keys keys = isKeys ? timedKeys(*node, action) : Keys();
            for (std::size_t i = 0; i < keys.size(); ++i) {
                if (!movingKeys.contains({{node->id, action.serial}, i}))
                    m_targets.push_back(keys[i].time);
            }
            if (!isKeys)
                m_targets.insert(m_targets.end(), {timing.playsFrom(), timing.playsFrom() + timing.duration,
                                                   timing.playsUntil()});
        }
    }
    std::ranges::sort(m_targets);
}

double TimeSnapper::snapShift(std::span<const double> times, double shift,
                              Qt::KeyboardModifiers modifiers) const
{
    if (!m_workspace.preferences.snapsWith(modifiers))
        return std::round(shift * 1000) / 1000;
    constexpr double reachInPixels = 6;
    const double fps = m_workspace.playback.fps();
    double reach = reachInPixels / m_scale.pixelsPerSecond();
    double snapped = std::round((times.front() + shift) * fps) / fps - times.front();
    for (const double time : times) {
        const double wanted = time + shift;
        // A whole second pulls less far than an edge, so that the frames beside it can still be reached.
        if (const double second = std::round(wanted); std::abs(second - wanted) <= reach / 2 && reach < 0.2)
            snapped = second - time;
        for (auto target = std::ranges::lower_bound(m_targets, wanted - reach);
             target != m_targets.end() && *target <= wanted + reach; ++target) {
            reach = std::abs(*target - wanted);
            snapped = *target - time;
        }
    }
    return snapped;
}

double TimeSnapper::snapTime(double time, Qt::KeyboardModifiers modifiers) const
{
    if (m_workspace.preferences.snapsWith(modifiers))
        return std::max(0.0, snapShift(std::array{0.0}, time, modifiers));
    return std::max(0.0, std::round(time * m_workspace.playback.fps()) / m_workspace.playback.fps());
}

} // namespace epicycle
