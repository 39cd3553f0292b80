#pragma once

#include "ui/timeline/time_scale.h"

namespace epicycle {

/// Pulls dragged times onto clip edges, keys, markers, the playhead and the project's ends, and otherwise
/// onto frames.
class TimeSnapper {
public:
    enum class Dragged : std::uint8_t { Clips, Marker, LoopStart, Playhead };

    /// What is being dragged does not attract itself.
    TimeSnapper(const Workspace& workspace, const TimeScale& scale, Dragged dragged);

    /// The shift, near the one asked for, that brings one of the times onto something.
    double snapShift(std::span<const double> times, double shift, Qt::KeyboardModifiers modifiers) const;

    /// Always a frame, or a target.
    double snapTime(double time, Qt::KeyboardModifiers modifiers) const;

private:
    const Workspace& m_workspace;
    const TimeScale& m_scale;
    std::vector<double> m_targets; ///< Sorted.
};

} // namespace epicycle
