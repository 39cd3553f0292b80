#include "model/math/contour.h"

#include "model/math/root_finding.h"
#include "model/project_limits.h"

#include <algorithm>
#include <array>

namespace epicycle {

namespace {

constexpr int piecesInCurve = 32;

// Gauss-Legendre quadrature with five points.
double lengthBetween(const Segment& segment, double from, double to)
{
    constexpr std::array<std::pair<double, double>, 3> rule{{{0, 0.2844444444444444},
                                                             {0.5384693101056831, 0.4786286704993665},
                                                             {0.9061798459386640, 0.2369268850561891}}};
    const double middle = (from + to) / 2;
    const double half = (to - from) / 2;
    double sum = 0;
    for (const auto& [offset, weight] : rule) {
        for (const double side : {-half, half}) {
            const Vec2 slope = segment.slopeAt(middle + side * offset);
            sum += weight * std::sqrt(dot(slope, slope));
        }
    }
    return sum * half;
}

} // namespace

Vec2 Segment::at(double t) const
{
    const double s = 1 - t;
    return (from * s + control1 * (3 * t)) * (s * s) + (control2 * (3 * s) + to * t) * (t * t);
}

Vec2 Segment::slopeAt(double t) const
{
    const double s = 1 - t;
    return ((control1 - from) * (s * s) + (control2 - control1) * (2 * s * t) + (to - control2) * (t * t))
           * 3;
}

Segment Segment::part(double first, double last) const
{
    const double third = (last - first) / 3;
    return {at(first), at(first) + slopeAt(first) * third, at(last) - slopeAt(last) * third, at(last), kind};
}

void Contour::transform(const Affine& map)
{
    for (Segment& segment : segments)
        segment = {map.map(segment.from), map.map(segment.control1), map.map(segment.control2),
                   map.map(segment.to), segment.kind};
}

std::vector<Vec2> Contour::flattened(double tolerance) const
{
    std::vector<Vec2> points;
    for (const Segment& segment : segments) {
        // Wang's bound on how many even pieces keep a cubic within the tolerance.
        const double bend = std::max(length(segment.from - segment.control1 * 2 + segment.control2),
                                     length(segment.control1 - segment.control2 * 2 + segment.to));
        const int pieces =
            bend > tolerance ? static_cast<int>(std::min(std::sqrt(0.75 * bend / tolerance), 255.0)) + 1 : 1;
        for (int piece = points.empty() ? 0 : 1; piece <= pieces; ++piece)
            points.push_back(segment.at(static_cast<double>(piece) / pieces));
    }
    return points;
}

void MeasuredContour::measure(const Contour& contour)
{
    m_contour = contour;
    m_marks.resize(1);
    for (std::size_t index = 0; index < contour.segments.size(); ++index) {
        const Segment& segment = contour.segments[index];
        const int pieces = segment.kind == Segment::Kind::Curve ? piecesInCurve : 1;
        for (int piece = 1; piece <= pieces; ++piece) {
            const double t = static_cast<double>(piece) / pieces;
            if (const double added = lengthBetween(segment, t - 1.0 / pieces, t); added > 1e-12)
                m_marks.push_back({length() + added, index, t});
        }
    }
}

void MeasuredContour::reserve(std::size_t segments)
{
    m_contour.segments.reserve(segments);
    m_marks.reserve(segments * piecesInCurve + 1);
}

MeasuredContour::Mark MeasuredContour::find(double share) const
{
    if (m_marks.size() == 1)
        return {};
    const double distance = share * length();
    // A corner belongs to the side after it, whichever way rounding has gone.
    const auto end = std::ranges::upper_bound(m_marks.begin() + 1, m_marks.end() - 1, distance + 1e-9, {},
                                              &Mark::distance);
    const Mark& start = *(end - 1);
    const Segment& segment = m_contour.segments[end->segment];
    const double first = start.segment == end->segment ? start.t : 0;
    const double guess = std::lerp(
        first, end->t, std::clamp((distance - start.distance) / (end->distance - start.distance), 0.0, 1.0));
    if (segment.kind == Segment::Kind::Line)
        return {distance, end->segment, guess};
    const auto equation = [&](double t) {
        return std::pair(start.distance + lengthBetween(segment, first, t) - distance,
                         epicycle::length(segment.slopeAt(t)));
    };
    const auto isClose = [](double excess, double /*slope*/) { return std::abs(excess) < 1e-7; };
    return {distance, end->segment, findRoot(equation, guess, first, end->t, isClose)};
}

MeasuredContour::Spot MeasuredContour::at(double share) const
{
    const Mark mark = find(share);
    const Segment& segment = m_contour.segments[mark.segment];
    // A point with no handle has no slope, but the curve just beside it has.
    return {segment.at(mark.t), segment.slopeAt(std::clamp(mark.t, 1e-7, 1 - 1e-7))};
}

Contour MeasuredContour::part(double from, double to) const
{
    const Mark first = find(from);
    const Mark last = find(to);
    Contour result;
    for (std::size_t index = first.segment; index <= last.segment; ++index)
        result.segments.push_back(m_contour.segments[index].part(index == first.segment ? first.t : 0,
                                                                 index == last.segment ? last.t : 1));
    return result;
}

double MeasuredContour::nearestShare(Vec2 point, const Affine& map) const
{
    const auto distanceAt = [&](double share) {
        return epicycle::length(map.map(at(share).position) - point);
    };
    const int samples = 500 + 8 * static_cast<int>(m_contour.segments.size());
    double best = 0;
    double least = distanceAt(best);
    const auto attempt = [&](double share) {
        if (const double distance = distanceAt(share); distance < least) {
            least = distance;
            best = share;
        }
    };
    for (int sample = 1; sample <= samples; ++sample)
        attempt(static_cast<double>(sample) / samples);
    for (int halvings = 1; halvings < 30; ++halvings) {
        const double step = std::ldexp(1.0 / samples, -halvings);
        for (const double share : {best - step, best + step})
            attempt(m_contour.isClosed ? share - std::floor(share) : std::clamp(share, 0.0, 1.0));
    }
    return best;
}

std::vector<std::pair<double, double>> dashesAlong(double length, double dash, double gap, double offset)
{
    const double period = dash + gap;
    if (dash <= 0 || gap <= 0 || !(length / period <= limits::dashesInLine))
        return {{0, length}};
    std::vector<std::pair<double, double>> dashes;
    const double first = std::floor(offset / period) * period - offset;
    for (int i = 0; first + i * period < length; ++i) {
        if (const double start = first + i * period; start + dash > 0)
            dashes.emplace_back(std::max(start, 0.0), std::min(start + dash, length));
    }
    return dashes;
}

} // namespace epicycle
