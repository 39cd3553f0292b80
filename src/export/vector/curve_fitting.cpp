#include "export/vector/curve_fitting.h"

#include "export/baking/corners.h"
#include "model/math/contour.h"
#include "render/qt_conversions.h"

#include <optional>
#include <vector>

namespace epicycle {
namespace {

std::array<double, 4> weightsAt(double u)
{
    const double v = 1 - u;
    return {v * v * v, 3 * u * v * v, 3 * u * u * v, u * u * u};
}

/// A step towards the place on the curve that is nearest to the point.
double nearerPlace(const Segment& curve, Vec2 point, double u)
{
    const Vec2 velocity = curve.slopeAt(u);
    const double step = dot(point - curve.at(u), velocity) / std::max(dot(velocity, velocity), 1e-12);
    return std::clamp(u + step, 0.0, 1.0);
}

/// Least squares for the two handles, with each point at its place along the curve.
std::optional<Segment> bestCurve(std::span<const Vec2> points, std::span<const double> places)
{
    double aa = 0, ab = 0, bb = 0;
    Vec2 aRest, bRest;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const auto [first, a, b, last] = weightsAt(places[i]);
        const Vec2 rest = points[i] - points.front() * first - points.back() * last;
        aa += a * a;
        ab += a * b;
        bb += b * b;
        aRest += rest * a;
        bRest += rest * b;
    }
    const double determinant = aa * bb - ab * ab;
    if (determinant < 1e-9)
        return std::nullopt;
    return Segment{points.front(), (aRest * bb - bRest * ab) / determinant,
                   (bRest * aa - aRest * ab) / determinant, points.back()};
}

/// Between two points that it passes through, a curve could still swing far out.
bool staysBetween(const Segment& curve, std::span<const Vec2> points, std::span<const double> places,
                  double tolerance)
{
    for (std::size_t i = 1; i < points.size(); ++i) {
        const Vec2 side = points[i] - points[i - 1];
        for (const double share : {0.25, 0.5, 0.75}) {
            const Vec2 offset = curve.at(std::lerp(places[i - 1], places[i], share)) - points[i - 1];
            const double along = std::clamp(dot(offset, side) / dot(side, side), 0.0, 1.0);
            if (length(offset - side * along) > 1.25 * tolerance)
                return false;
        }
    }
    return true;
}

/// A straight line has its handles on its ends.
std::optional<Segment> curveThrough(std::span<const Vec2> corners, double tolerance)
{
    // With the middles too, so that even three corners settle the two handles.
    std::vector<Vec2> points{corners.front()};
    std::vector<double> places{0};
    for (const Vec2 corner : corners.subspan(1)) {
        const double step = length(corner - points.back());
        points.insert(points.end(), {lerp(points.back(), corner, 0.5), corner});
        places.insert(places.end(), {places.back() + step / 2, places.back() + step});
    }
    const double total = places.back();
    for (double& place : places)
        place /= total;
    const auto fits = [&](const auto& pointAt) {
        for (std::size_t i = 0; i < points.size(); ++i) {
            if (length(pointAt(places[i]) - points[i]) > tolerance || (i > 0 && places[i] < places[i - 1]))
                return false;
        }
        return true;
    };
    if (corners.size() == 2 || fits([&](double u) { return lerp(points.front(), points.back(), u); }))
        return Segment{points.front(), points.front(), points.back(), points.back()};

    constexpr int rounds = 12;
    for (int round = 0; round < rounds; ++round) {
        const auto curve = bestCurve(points, places);
        if (!curve)
            break;
        for (std::size_t i = 0; i < points.size(); ++i)
            places[i] = nearerPlace(*curve, points[i], places[i]);
        if (fits([&](double u) { return curve->at(u); }) && staysBetween(*curve, points, places, tolerance))
            return curve;
    }
    return std::nullopt;
}

} // namespace

QPainterPath fitCurves(std::span<const Vec2> points, double tolerance)
{
    QPainterPath path(toQt(points.front()));
    while (points.size() > 1) {
        Segment best{points[0], points[0], points[1], points[1]};
        const std::size_t reached = farthestFit(0, points.size() - 1, best, [&](std::size_t end) {
            return curveThrough(points.first(end + 1), tolerance);
        });
        if (best.from == best.control1 && best.control2 == best.to)
            path.lineTo(toQt(best.to));
        else
            path.cubicTo(toQt(best.control1), toQt(best.control2), toQt(best.to));
        points = points.subspan(reached);
    }
    return path;
}

} // namespace epicycle
