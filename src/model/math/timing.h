#pragma once

#include "model/math/ease.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <optional>

namespace epicycle {

/// Times this close together, in seconds, are the same time.
constexpr double timeTolerance = 1e-6;
constexpr double endless = std::numeric_limits<double>::infinity();

constexpr bool hasReached(double time, double moment)
{
    return time >= moment - timeTolerance;
}
inline bool isSameTime(double a, double b)
{
    return a == b || std::abs(a - b) <= timeTolerance;
}

/// When an action runs, and how far along it is.
struct Timing {
    double start = 0;
    double duration = 1; ///< Of one pass.
    double repeat = 1; ///< A whole number, or `endless`.
    bool yoyo = false;
    Ease ease;
    double wait = 0; ///< After the start, during which its progress is 0.
    double stagger = 0; ///< How much longer each copy of a ring waits than the one before.

    bool operator==(const Timing&) const = default;

    /// If it did not wait.
    double end() const { return duration == 0 ? start : start + duration * repeat; }

    /// When the first copy begins and ends its passes.
    double playsFrom() const { return start + wait; }
    double playsUntil() const { return end() + wait; }

    double waitOf(int copy) const { return wait + copy * stagger; }
    /// When the last of so many copies ends its passes.
    double lastEnd(int copies) const { return end() + waitOf(copies - 1); }

    /// Then no copy waits, and those that would are in the passes before the first.
    bool hasAlwaysRun(bool projectLoops) const
    {
        return projectLoops && repeat == endless && hasReached(0, start);
    }

    /// Progress before easing: the passes that count, and the fraction to be eased.
    struct Beat {
        double passes = 0;
        double fraction = 0;
    };

    /// At a time from the start on. Passes add up, unless each one replays the first.
    Beat beat(double time, bool replays) const
    {
        double passes = repeat - 1;
        double fraction = 1;
        if (!hasReached(time, end())) {
            passes = std::floor((time - start + timeTolerance) / duration);
            const double elapsed = time - start - passes * duration;
            fraction = elapsed <= timeTolerance ? 0 : std::min(elapsed / duration, 1.0);
        }
        if (yoyo)
            return {0, passes == 2 * std::floor(passes / 2) ? fraction : 1 - fraction};
        return {replays ? 0 : passes, fraction};
    }

    double progress(double time, bool replays) const
    {
        const auto [passes, fraction] = beat(time, replays);
        return passes + (ease.family == Ease::Family::Linear ? fraction : ease(fraction));
    }

    /// When the pass began that a copy with this wait is in. None before its first pass, and from the end of
    /// its last.
    std::optional<double> passStart(double time, double waits, bool projectLoops) const
    {
        if ((!hasReached(time - waits, start) && !hasAlwaysRun(projectLoops))
            || hasReached(time - waits, end()))
            return std::nullopt;
        return start + waits + beat(time - waits, false).passes * duration;
    }

    /// The progress of a copy that waits so long.
    double progress(double time, bool replays, double waits, bool projectLoops) const
    {
        const bool isWaiting = !hasReached(time - waits, start) && !hasAlwaysRun(projectLoops);
        return isWaiting ? 0 : progress(time - waits, replays);
    }
};

} // namespace epicycle
