#include "render/outlines.h"

#include "model/looks/shape_contours.h"
#include "render/qt_conversions.h"
#include "render/text/text_layout.h"

namespace epicycle {
namespace {

void append(QPainterPath& path, const Contour& contour)
{
    path.moveTo(toQt(contour.segments.front().from));
    for (const Segment& segment : contour.segments) {
        if (segment.kind == Segment::Kind::Line)
            path.lineTo(toQt(segment.to));
        else
            path.cubicTo(toQt(segment.control1), toQt(segment.control2), toQt(segment.to));
    }
    if (contour.isClosed)
        path.closeSubpath();
}

} // namespace

QPainterPath outlineOf(const Shape& shape, bool isStroked)
{
    QPainterPath path;
    if (const auto* text = std::get_if<shape::Text>(&shape))
        path = TextLayout(*text).outline(isStroked && text->tracking == 0);
    for (Contour& contour : outlineContours(shape)) {
        contour.transform({.yAxis = {0, -1}});
        append(path, contour);
    }
    path.setFillRule(Qt::WindingFill);
    return path;
}

QLineF gradientLineOf(const QPainterPath& outline, double degrees)
{
    const QRectF box = outline.boundingRect();
    const QPointF way(std::cos(toRadians(degrees)), std::sin(toRadians(degrees)));
    const QPointF half = way * (std::abs(way.x()) * box.width() + std::abs(way.y()) * box.height()) / 2;
    return {box.center() - half, box.center() + half};
}

double gradientRadiusOf(const QPainterPath& outline)
{
    const QRectF box = outline.boundingRect();
    return std::max({-box.left(), -box.top(), box.right(), box.bottom()});
}

std::vector<Contour> contoursOf(const QPainterPath& path)
{
    std::vector<Contour> contours;
    const auto at = [&path](int index) { return fromQt(path.elementAt(index)); };
    for (int i = 0; i < path.elementCount(); ++i) {
        if (path.elementAt(i).isMoveTo())
            contours.emplace_back();
        else if (path.elementAt(i).isLineTo())
            contours.back().segments.push_back(Segment::line(at(i - 1), at(i)));
        else if (path.elementAt(i).isCurveTo())
            contours.back().segments.push_back({at(i - 1), at(i), at(i + 1), at(i + 2)});
    }
    std::erase_if(contours, [](const Contour& contour) { return contour.segments.empty(); });
    for (Contour& contour : contours)
        contour.isClosed = contour.segments.front().from == contour.segments.back().to;
    return contours;
}

QPainterPath strokedPartOf(const QPainterPath& outline, const StrokePattern& pattern)
{
    QPainterPath path;
    const double from = pattern.drawn() < 1 ? pattern.drawnFrom() - std::floor(pattern.drawnFrom()) : 0;
    for (const Contour& contour : pattern.drawn() > 0 ? contoursOf(outline) : std::vector<Contour>()) {
        const MeasuredContour line(contour);
        if (line.length() == 0)
            continue;
        for (const auto& [start, end] : dashesAlong(pattern.drawn() * line.length(), pattern.dash,
                                                    pattern.gapLength(), pattern.dashOffset)) {
            const double first = from + start / line.length();
            const double last = from + end / line.length();
            if (first < 1)
                append(path, line.part(first, std::min(last, 1.0)));
            if (last > 1)
                append(path, line.part(std::max(first - 1, 0.0), last - 1));
        }
    }
    return path;
}

} // namespace epicycle
