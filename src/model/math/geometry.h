#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>

// Space has x to the right and y up. Angles are degrees, clockwise, and never wrapped.
namespace epicycle {

struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
    constexpr Vec2 operator+(Vec2 other) const { return {x + other.x, y + other.y}; }
    constexpr Vec2 operator-(Vec2 other) const { return {x - other.x, y - other.y}; }
    constexpr Vec2 operator-() const { return {-x, -y}; }
    constexpr Vec2 operator*(double factor) const { return {x * factor, y * factor}; }
    constexpr Vec2 operator/(double divisor) const { return {x / divisor, y / divisor}; }
    constexpr Vec2& operator+=(Vec2 other) { return *this = *this + other; }
};

constexpr double dot(Vec2 a, Vec2 b)
{
    return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}
inline double length(Vec2 v)
{
    return std::hypot(v.x, v.y);
}
inline bool isFinite(Vec2 v)
{
    return std::isfinite(v.x) && std::isfinite(v.y);
}
inline Vec2 lerp(Vec2 from, Vec2 to, double u)
{
    return {std::lerp(from.x, to.x, u), std::lerp(from.y, to.y, u)};
}

constexpr double toRadians(double degrees)
{
    return degrees * (std::numbers::pi / 180);
}
constexpr double toDegrees(double radians)
{
    return radians * (180 / std::numbers::pi);
}

inline constexpr auto inverseFactorials = [] {
    std::array<double, 18> inverses{1};
    double factorial = 1;
    for (std::size_t n = 1; n < inverses.size(); ++n)
        inverses[n] = 1 / (factorial *= static_cast<double>(n));
    return inverses;
}();

/// The unit vector at a clockwise angle from +x. Quarter turns are exact.
///
/// Unlike std::sin, these series give the same bits on every platform, and in a vectorised loop as outside
/// one.
inline Vec2 direction(double degrees)
{
    const double quarters = std::rint(degrees * (1.0 / 90));
    // The clamp matters only to angles so large that they have no digits left for a quarter turn.
    const double x = toRadians(std::min(std::max(degrees - 90 * quarters, -46.0), 46.0));
    const double x2 = x * x;
    const double x4 = x2 * x2;
    const double x8 = x4 * x4;
    // Four terms of a Taylor series, from the one that is divided by n!.
    const auto terms = [x2, x4](int n) {
        return (inverseFactorials[n] - x2 * inverseFactorials[n + 2])
               + x4 * (inverseFactorials[n + 4] - x2 * inverseFactorials[n + 6]);
    };
    const double sin = x - x * x2 * (terms(3) + x8 * terms(11));
    const double cos = 1 - x2 * (terms(2) + x8 * terms(10));

    const double quadrant = quarters - 4 * std::rint(quarters / 4); // From -2 to 2.
    const double sign = std::abs(quadrant) == 2 ? -1 : 1;
    const bool isOdd = std::abs(quadrant) == 1;
    return {isOdd ? -quadrant * sin : sign * cos, isOdd ? -quadrant * cos : -sign * sin};
}

/// The clockwise angle of a vector from +x, from -180 to 180.
inline double bearing(Vec2 v)
{
    return 0 - toDegrees(std::atan2(v.y, v.x));
}

/// An angle plus the whole turns that bring it nearest to a reference.
inline double unwrapNear(double angle, double reference)
{
    return angle + 360 * std::round((reference - angle) / 360);
}

inline Vec2 turn(Vec2 v, double degrees)
{
    const Vec2 x = direction(degrees);
    return {v.x * x.x - v.y * x.y, v.x * x.y + v.y * x.x};
}

/// Maps one space into another by giving its axes and origin there.
struct Affine {
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
    Vec2 origin;

    bool operator==(const Affine&) const = default;

    constexpr Vec2 mapVector(Vec2 v) const { return xAxis * v.x + yAxis * v.y; }
    constexpr Vec2 map(Vec2 point) const { return mapVector(point) + origin; }
    constexpr double determinant() const { return cross(xAxis, yAxis); }

    /// The map that applies `inner` first.
    constexpr Affine operator*(const Affine& inner) const
    {
        return {mapVector(inner.xAxis), mapVector(inner.yAxis), map(inner.origin)};
    }

    bool isFinite() const
    {
        return epicycle::isFinite(xAxis) && epicycle::isFinite(yAxis) && epicycle::isFinite(origin);
    }

    bool isCollapsed() const
    {
        return std::abs(determinant()) <= std::max(1e-18, 1e-9 * (dot(xAxis, xAxis) + dot(yAxis, yAxis)));
    }

    /// The inverse of mapVector. A collapsed space has only the zero vector.
    Vec2 unmapVector(Vec2 v) const
    {
        return isCollapsed() ? Vec2{} : Vec2{cross(v, yAxis), cross(xAxis, v)} / determinant();
    }

    /// The inverse of map. A collapsed space has only its origin.
    Vec2 unmap(Vec2 point) const { return unmapVector(point - origin); }

    Affine inverse() const { return {unmapVector({1, 0}), unmapVector({0, 1}), unmap({})}; }
};

} // namespace epicycle
