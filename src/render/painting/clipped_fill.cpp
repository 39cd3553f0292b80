#include "render/painting/clipped_fill.h"

#include "render/qt_conversions.h"

#include <QPainterPath>

namespace epicycle {
namespace {

/// Builds a path in which whatever lies outside a box is pressed flat against its sides. Points inside keep
/// their winding numbers, so the fill there is the same.
class PathClipper {
public:
    explicit PathClipper(const QRectF& box)
        : m_box(box)
    {
    }

    QPainterPath clip(const QPainterPath& path)
    {
        const auto at = [&path](int index) { return fromQt(path.elementAt(index)); };
        m_result.setFillRule(path.fillRule());
        Vec2 start;
        for (int i = 0; i < path.elementCount(); ++i) {
            const QPainterPath::Element element = path.elementAt(i);
            if (element.isMoveTo()) {
                if (i > 0)
                    closeContour(at(i - 1), start);
                start = at(i);
                addPoint(start);
            } else if (element.isLineTo()) {
                addLine(at(i - 1), at(i));
            } else if (element.isCurveTo()) {
                addCurve({at(i - 1), at(i), at(i + 1), at(i + 2)}, mostHalvings);
            }
        }
        if (!path.isEmpty())
            closeContour(at(path.elementCount() - 1), start);
        return m_result;
    }

private:
    static constexpr int mostHalvings = 40;

    void closeContour(Vec2 end, Vec2 start)
    {
        addLine(end, start);
        m_result.addPolygon(std::exchange(m_contour, {}));
    }

    // Runs to and fro along a side cancel out, and would only cost time.
    void addPoint(Vec2 point)
    {
        const QPointF next(std::clamp(point.x, m_box.left(), m_box.right()),
                           std::clamp(point.y, m_box.top(), m_box.bottom()));
        const auto isInLine = [&next](QPointF a, QPointF b) {
            return (a.x() == next.x() && b.x() == next.x()) || (a.y() == next.y() && b.y() == next.y());
        };
        while (m_contour.size() > 1 && isInLine(m_contour.back(), m_contour[m_contour.size() - 2]))
            m_contour.pop_back();
        m_contour.push_back(next);
    }

    // Once clamped, a line bends wherever it crosses the line of one of the box's sides.
    void addLine(Vec2 from, Vec2 to)
    {
        const Vec2 step = to - from;
        using Crossing = std::pair<double, Vec2>; // How far along the line, and where.
        const auto atX = [&](double x) {
            return Crossing((x - from.x) / step.x, {x, from.y + (x - from.x) / step.x * step.y});
        };
        const auto atY = [&](double y) {
            return Crossing((y - from.y) / step.y, {from.x + (y - from.y) / step.y * step.x, y});
        };
        std::array crossings{atX(m_box.left()), atX(m_box.right()), atY(m_box.top()), atY(m_box.bottom())};
        for (auto& [share, point] : crossings)
            share = share > 0 && share < 1 ? share : 1;
        std::ranges::sort(crossings, {}, &Crossing::first);
        for (const auto& [share, point] : crossings) {
            if (share < 1)
                addPoint(point);
        }
        addPoint(to);
    }

    void addCurve(const std::array<Vec2, 4>& p, int halvings)
    {
        const auto [left, right] = std::minmax({p[0].x, p[1].x, p[2].x, p[3].x});
        const auto [top, bottom] = std::minmax({p[0].y, p[1].y, p[2].y, p[3].y});
        const bool isOutside =
            right <= m_box.left() || left >= m_box.right() || bottom <= m_box.top() || top >= m_box.bottom();
        const double bend = length(p[0] - p[1] * 2 + p[2]) + length(p[1] - p[2] * 2 + p[3]);
        if (isOutside || halvings == 0 || !(bend > 0.1))
            return addLine(p[0], p[3]);
        const Vec2 a = (p[0] + p[1]) / 2;
        const Vec2 b = (p[1] + p[2]) / 2;
        const Vec2 c = (p[2] + p[3]) / 2;
        const Vec2 middle = (a + b * 2 + c) / 4;
        addCurve({p[0], a, (a + b) / 2, middle}, halvings - 1);
        addCurve({middle, (b + c) / 2, c, p[3]}, halvings - 1);
    }

    QRectF m_box;
    QPolygonF m_contour;
    QPainterPath m_result;
};

/// In the space that the painter has before its transform.
QRectF visibleRect(const QPainter& painter)
{
    const QRectF all(0, 0, painter.device()->width(), painter.device()->height());
    return painter.hasClipping() ? all & painter.transform().mapRect(painter.clipBoundingRect()) : all;
}

} // namespace

bool needsClipping(const QPainter& painter, const QRectF& bounds)
{
    const double longestSide =
        painter.hasClipping() ? 512 : 4096; // Many small tiles cost more than one picture.
    const QRectF inPicture = painter.transform().mapRect(bounds);
    return std::max(inPicture.width(), inPicture.height()) > longestSide;
}

void fillClipped(QPainter& painter, const QPainterPath& path, const QBrush& brush)
{
    if (!needsClipping(painter, path.controlPointRect()))
        return painter.fillPath(path, brush);
    const QTransform transform = painter.transform();
    const QRectF seen = visibleRect(painter);
    QBrush inPicture = brush;
    inPicture.setTransform(brush.transform() * transform);
    painter.setTransform({});
    painter.fillPath(PathClipper(seen.adjusted(-2, -2, 2, 2)).clip(transform.map(path)), inPicture);
    painter.setTransform(transform);
}

void fillInBands(QPainter& painter, const QPainterPath& path, const QBrush& brush,
                 const CancelCheck& checkCancelled)
{
    const QTransform transform = painter.transform();
    const QPainterPath inPicture = transform.map(path);
    const QRect seen = inPicture.controlPointRect().intersected(visibleRect(painter)).toAlignedRect();
    QBrush paint = brush;
    paint.setTransform(brush.transform() * transform);
    constexpr int bandHeight = 32;
    for (int top = seen.top(); top <= seen.bottom(); top += bandHeight) {
        checkCancelled();
        const QRect band = QRect(seen.left(), top, seen.width(), bandHeight) & seen;
        painter.save();
        painter.setTransform({});
        painter.setClipRect(band, Qt::IntersectClip);
        painter.fillPath(PathClipper(band.adjusted(-2, -2, 2, 2)).clip(inPicture), paint);
        painter.restore();
    }
}

} // namespace epicycle
