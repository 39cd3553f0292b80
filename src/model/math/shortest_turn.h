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
};

} // namespace epicycle
