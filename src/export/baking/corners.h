#pragma once

#include <algorithm>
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

/// The farthest sample, from the one after `first` to `last`, to which `curveTo` finds a curve. That curve
/// goes in `best`.
std::size_t farthestFit(std::size_t first, std::size_t last, auto& best, const auto& curveTo)
{
    std::size_t reached = first + 1;
    // The reach doubles until a curve fails, and then the gap is halved.
    for (std::size_t tooFar = last + 1; reached + 1 < tooFar;) {
        const std::size_t end = tooFar > last ? std::min(2 * reached - first, last) : (reached + tooFar) / 2;
        if (const auto curve = curveTo(end)) {
            best = *curve;
            reached = end;
        } else {
            tooFar = end;
        }
    }
    return reached;
}

} // namespace epicycle
