#pragma once

#include <cstdint>

/// Sonic Robo Blast 2's arithmetic, bit for bit.
namespace epicycle::srb2 {

using Fixed = std::int32_t; ///< 16.16 fixed point.
using Angle = std::uint32_t; ///< 2^32 to a turn, counter-clockwise from east.

constexpr Fixed fracUnit = 65536;
constexpr double ticsPerSecond = 35;
constexpr int radiusPerSpeed = 12;
constexpr double anglesPerTurn = 4294967296.0;

constexpr Fixed wrap(std::int64_t value)
{
    return static_cast<Fixed>(value);
}
constexpr Fixed multiply(std::int64_t a, std::int64_t b)
{
    return wrap((a * b) >> 16);
}

/// Rounds to fixed point, wrapping as the game's 32 bits do.
Fixed toFixed(double number);

Angle angleOfRotation(double clockwiseDegrees);

/// Clockwise degrees, above -360 and up to 0.
constexpr double rotationOfAngle(Angle angle)
{
    return 0 - angle * 360.0 / anglesPerTurn;
}

/// The game's conversion from fixed-point degrees, which is neither rounding nor truncation.
Angle angleOfFixedDegrees(Fixed degrees);

Fixed sine(Angle angle);
Fixed cosine(Angle angle);

} // namespace epicycle::srb2
