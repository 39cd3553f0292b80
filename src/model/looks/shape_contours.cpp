#include "model/looks/shape_contours.h"

#include <utility>

namespace epicycle {

namespace {

/// The point at a clockwise angle from the top.
Vec2 onDial(double degrees, double radius)
{
    return direction(degrees - 90) * radius;
}

class Pen {
public:
    Pen(Contour& contour, double longestArc)
        : m_contour(contour)
        , m_longestArc(longestArc)
    {
        contour.segments.clear();
        contour.isClosed = false;
    }

    void trace(const shape::Circle& circle, double sweep = 360)
    {
        m_at = onDial(0, circle.radius);
        arc({}, circle.radius, 0, sweep);
        close();
    }

    void trace(const shape::Rectangle& box)
    {
        const Vec2 half{box.width / 2, box.height / 2};
        const double rounding = std::min({box.cornerRadius, half.x, half.y});
        m_at = {0, half.y};
        for (double angle = 0; const Vec2 side : {Vec2{1, 1}, {1, -1}, {-1, -1}, {-1, 1}}) {
            const Vec2 centre{side.x * (half.x - rounding), side.y * (half.y - rounding)};
            lineTo(centre + onDial(angle, rounding));
            if (rounding > 0)
                arc(centre, rounding, angle, 90);
            angle += 90;
        }
        close();
    }

    void trace(const shape::Star& star)
    {
        const auto cornerAt = [&star](int i) {
            return onDial(180.0 * i / star.points, star.radius * (i % 2 == 0 ? 1 : star.innerRatio));
        };
        const auto bendAt = [&](int i) {
            const Vec2 corner = cornerAt(i);
            const auto cutTowards = [&](Vec2 neighbour) {
                const double side = length(neighbour - corner);
                return side == 0 ? corner : lerp(corner, neighbour, std::min(0.5, star.cornerRadius / side));
            };
            const Vec2 entry = cutTowards(cornerAt(i - 1));
            const Vec2 exit = cutTowards(cornerAt(i + 1));
            return Segment{entry, lerp(entry, corner, 2.0 / 3), lerp(exit, corner, 2.0 / 3), exit};
        };
        m_at = bendAt(0).at(0.5);
        for (int i = 0; i <= 2 * star.points; ++i) {
            const Segment bend = bendAt(i).part(i == 0 ? 0.5 : 0, i == 2 * star.points ? 0.5 : 1);
            lineTo(bend.from);
            if (star.cornerRadius > 0)
                add(bend);
        }
        close();
    }

    void trace(const shape::SpikedBall& ball)
    {
        const double core = 0.66 * ball.radius;
        const double pitch = 360.0 / ball.spikes;
        const double halfBase = std::min(0.38 * pitch, 20.0);
        m_at = onDial(0, ball.radius);
        for (int i = 0; i < ball.spikes; ++i) {
            lineTo(onDial(i * pitch + halfBase, core));
            arc({}, core, i * pitch + halfBase, pitch - 2 * halfBase);
            lineTo(onDial((i + 1) * pitch, ball.radius));
        }
        close();
    }

    void trace(const shape::Arc& middle)
    {
        m_at = onDial(0, middle.radius);
        arc({}, middle.radius, 0, middle.sweep);
    }

    void trace(const shape::Path& path)
    {
        const std::size_t count = path.points.size();
        m_at = path.points.front().position;
        for (std::size_t i = 0; i + (path.closed || count == 1 ? 0 : 1) < count; ++i)
            add(path.segment(i));
        m_contour.isClosed = path.closed;
    }

    void traceBand(const shape::Arc& band, double inner, double outer)
    {
        const auto addCap = [&](double at, double facing, double toRadius) {
            if (band.roundCaps)
                arc(onDial(at, (outer + inner) / 2), (outer - inner) / 2, facing, 180);
            else
                lineTo(onDial(at, toRadius));
        };
        m_at = onDial(0, outer);
        arc({}, outer, 0, band.sweep);
        addCap(band.sweep, band.sweep, inner);
        arc({}, inner, band.sweep, -band.sweep);
        addCap(0, 180, outer);
        close();
    }

private:
    void add(Segment segment)
    {
        segment.from = std::exchange(m_at, segment.to);
        m_contour.segments.push_back(segment);
    }

    // A side that rounding alone gives a length must not come and go as the shape grows.
    void lineTo(Vec2 point)
    {
        if (length(point - m_at) > 1e-9)
            add(Segment::line(m_at, point));
    }

    void arc(Vec2 centre, double radius, double from, double sweep)
    {
        const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / m_longestArc)));
        const double step = sweep / pieces;
        const double handle = radius * 4 / 3 * std::tan(toRadians(step) / 4);
        for (int i = 0; i < pieces; ++i) {
            const double a = from + i * step;
            const Vec2 end = centre + onDial(a + step, radius);
            add({m_at, m_at + onDial(a + 90, handle), end - onDial(a + step + 90, handle), end,
                 Segment::Kind::Arc});
        }
    }

    void close()
    {
        if (m_contour.segments.empty())
            add(Segment::line(m_at, m_at));
        lineTo(m_contour.segments.front().from);
        m_contour.segments.back().to = m_contour.segments.front().from;
        m_contour.isClosed = true;
    }

    Contour& m_contour;
    double m_longestArc;
    Vec2 m_at;
};

template <class Type>
constexpr bool hasLine = Type::type.painted && !std::is_same_v<Type, shape::Text>;

} // namespace

bool canBeFollowed(const Shape& shape)
{
    return std::visit([]<class Type>(const Type&) { return hasLine<Type>; }, shape);
}

void traceLine(const Shape& shape, Contour& line, double longestArc)
{
    Pen pen(line, longestArc);
    std::visit(
        [&]<class Type>(const Type& typed) {
            if constexpr (hasLine<Type>)
                pen.trace(typed);
        },
        shape);
}

Contour lineOf(const Shape& shape, double longestArc)
{
    Contour line;
    traceLine(shape, line, longestArc);
    return line;
}

std::vector<Contour> outlineContours(const Shape& shape)
{
    const auto* band = std::get_if<shape::Arc>(&shape);
    if (!band)
        return canBeFollowed(shape) ? std::vector{lineOf(shape)} : std::vector<Contour>();
    const double outer = band->radius + band->thickness / 2;
    const double inner = std::max(0.0, band->radius - band->thickness / 2);
    std::vector<Contour> contours(band->sweep >= 360 ? 2 : 1);
    if (band->sweep >= 360) {
        Pen(contours[0], arcForDrawing).trace(shape::Circle{outer});
        Pen(contours[1], arcForDrawing).trace(shape::Circle{inner}, -360);
    } else {
        Pen(contours[0], arcForDrawing).traceBand(*band, inner, outer);
    }
    return contours;
}

shape::Path pathAlong(const Contour& contour)
{
    shape::Path path{{{contour.segments.front().from}}, contour.isClosed};
    for (const Segment& segment : contour.segments) {
        const bool isStraight = segment.kind == Segment::Kind::Line;
        path.points.back().out = isStraight ? Vec2{} : segment.control1 - segment.from;
        path.points.push_back({segment.to, isStraight ? Vec2{} : segment.control2 - segment.to});
    }
    if (path.closed) {
        path.points.front().in = path.points.back().in;
        path.points.pop_back();
    }
    return path;
}

} // namespace epicycle
