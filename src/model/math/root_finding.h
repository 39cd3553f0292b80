#pragma once

namespace epicycle {

/// The root in low..high of a rising function that gives its value and slope. It is Newton's method, which
/// halves the range instead wherever a step would leave it. `isClose` is given the same value and slope.
double findRoot(const auto& function, double guess, double low, double high, const auto& isClose)
{
    constexpr int mostRounds = 80;
    double x = guess;
    for (int round = 0; round < mostRounds; ++round) {
        const auto [value, slope] = function(x);
        if (isClose(value, slope))
            break;
        (value < 0 ? low : high) = x;
        const double next = x - value / slope;
        x = next > low && next < high ? next : (low + high) / 2;
    }
    return x;
}

} // namespace epicycle
