#pragma once

#include <vector>

namespace epicycle {

/// The few samples between which straight lines pass near all the others, by Douglas and Peucker's method.
/// `strayOf(first, last, sample)` says how far one is from the line between two, where 1 is the most allowed.
std::vector<std::size_t> cornersAmong(std::size_t count, const auto& strayOf)
{
    std::vector<std::size_t> corners{0};
    for (std::vector<std::size_t> ends{count - 1}; !ends.empty();) {
        double most = 1;
        std::size_t worst = 0;
        for (std::size_t i = corners.back() + 1; i < ends.back(); ++i) {
            if (const double stray = strayOf(corners.back(), ends.back(), i); stray > most) {
                most = stray;
                worst = i;
            }
        }
        if (worst != 0) {
            ends.push_back(worst);
        } else {
            corners.push_back(ends.back());
            ends.pop_back();
        }
    }
    return corners;
}

} // namespace epicycle
