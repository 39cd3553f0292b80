#pragma once

#include "model/math/geometry.h"

namespace epicycle {

/// Rounds away the last digits of an edit's arithmetic, which nobody meant and which would clutter the file.
inline double roundForFile(double number)
{
    return std::round(number * 1e4) / 1e4 + 0.0;
}

/// The same for a time, which may be a frame's and so needs more digits.
inline double roundTime(double seconds)
{
    return std::round(seconds * 1e9) / 1e9 + 0.0;
}

inline Vec2 roundForFile(Vec2 vector)
{
    return {roundForFile(vector.x), roundForFile(vector.y)};
}

} // namespace epicycle
