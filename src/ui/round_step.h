#pragma once

#include <cmath>
#include <initializer_list>

namespace epicycle {

/// The smallest of 1, 2 or 5 times a power of ten that is no less than `least`.
inline double roundStep(double least)
{
    const double magnitude = std::pow(10, std::floor(std::log10(least)));
    for (const double multiple : {1, 2, 5}) {
        if (multiple * magnitude >= least)
            return multiple * magnitude;
    }
    return 10 * magnitude;
}

} // namespace epicycle
