#pragma once

#include "model/math/geometry.h"

namespace epicycle {

/// Rounds away the last digits of an edit's arithmetic, which nobody meant and which would clutter the file.
inline double tidy(double number)
{
    return std::round(number * 1e4) / 1e4 + 0.0;
}

inline Vec2 tidy(Vec2 vector)
{
    return {tidy(vector.x), tidy(vector.y)};
}

} // namespace epicycle
