#pragma once

#include <cmath>

namespace epicycle {

/// cocos2d's way from one rotation to another.
struct ShortestTurn {
    double sweep = 0;
    double droppedTurns = 0; ///< In degrees: the engine forgets the whole turns made so far.

    static ShortestTurn between(double from, double to)
    {
        constexpr double tolerance = 1e-6; // So that rounding cannot flip a half turn.
        const double start = std::abs(std::remainder(from, 360)) <= tolerance ? 0 : std::fmod(from, 360);
        double sweep = to - start;
        if (std::abs(sweep) > 180 + tolerance)
            sweep -= std::copysign(360, sweep); // Only once, as in the engine.
        return {sweep, from - start};
    }

    /// The rotation to aim for, so that the way there from `from` has this sweep.
    static double targetFor(double from, double sweep)
    {
        const double start = from - between(from, 0).droppedTurns;
        return start + sweep + (std::abs(sweep) > 180 ? std::copysign(360, sweep) : 0);
    }
};

} // namespace epicycle
