#pragma once

#include "model/math/timing.h"

#include <algorithm>

namespace epicycle {

/// The least and the greatest of the values added to it.
struct ValueRange {
    double low = endless;
    double high = -endless;

    void add(double value)
    {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

} // namespace epicycle
