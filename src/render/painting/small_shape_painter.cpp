#include "render/painting/small_shape_painter.h"

#include "model/math/contour.h"
#include "render/qt_conversions.h"

#include <QPainter>

#include <numeric>

namespace epicycle {
namespace {

constexpr int longestSide = 40;
constexpr std::ptrdiff_t rowLength = longestSide + 4;
constexpr double curveTolerance = 0.05; // Pixels.

/// A pixel with 16 bits for each channel, so that one multiplication weighs all four.
struct WidePixel {
    static constexpr std::uint64_t mask = 0x00ff'00ff'00ff'00ff;

    std::uint64_t bits = 0;

    static WidePixel of(QRgb pixel) { return {(pixel | (std::uint64_t{pixel} << 24U)) & mask}; }
    QRgb narrow() const { return static_cast<QRgb>(bits | (bits >> 24U)); }
    unsigned alpha() const { return static_cast<unsigned>(bits >> 48U); }

    /// By a weight from 0 to 256.
    WidePixel weighed(unsigned weight) const
    {
        return {((bits * weight + 0x0080'0080'0080'0080) >> 8U) & mask};
    }

    void layOn(QRgb& pixel, float coverage) const
    {
        const WidePixel source = weighed(std::clamp(static_cast<int>(256.5F * coverage), 0, 256));
        pixel = WidePixel{source.bits + of(pixel).weighed(256 - source.alpha() - source.alpha() / 128).bits}
                    .narrow();
    }
};

} // namespace

SmallShapePainter::SmallShapePainter(const QPainter& painter)
    : m_changes(rowLength * (rowLength + 1))
{
    auto* image = dynamic_cast<QImage*>(painter.device());
    const QTransform t = painter.deviceTransform();
    if (image && image->format() == QImage::Format_ARGB32_Premultiplied && !painter.hasClipping()
        && t.isAffine()) {
        m_pixels = reinterpret_cast<QRgb*>(image->bits());
        m_stride = image->bytesPerLine() / qsizetype{sizeof(QRgb)};
        m_bounds = image->rect();
    }
    m_toDevice = {{t.m11(), t.m12()}, {t.m21(), t.m22()}, {t.dx(), t.dy()}};
}

bool SmallShapePainter::paint(const Sprite& sprite)
{
    const Figure& figure = *sprite.figure;
    if (!m_pixels || figure.isPicture() || figure.hasGradient() || figure.hasStroke()
        || sprite.blend() != Look::Blend::Normal)
        return false;
    const Affine transform = m_toDevice * sprite.transform;
    const Vec2 across = transform.xAxis * figure.bounds().width();
    const Vec2 down = transform.yAxis * figure.bounds().height();
    const Vec2 extent{std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)};
    if (!(extent.x <= longestSide && extent.y <= longestSide))
        return false;
    const Vec2 low = transform.map(fromQt(figure.bounds().center())) - extent / 2;
    if (figure.bounds().isEmpty()
        || !QRectF(m_bounds).adjusted(-longestSide, -longestSide, 0, 0).contains(toQt(low)))
        return true;

    const QRgb color = WidePixel::of(qPremultiply(toQt(sprite.paint.fill).rgba()))
                           .weighed(qRound(256 * std::clamp(sprite.opacity, 0.0, 1.0)))
                           .narrow();
    // The distance from a disc's edge tells a pixel's coverage, unless the edge bends sharply within it.
    constexpr double smallestDisc = 3;
    if (const auto radius = Sprite{&figure, transform}.discRadius(); radius >= smallestDisc)
        fillDisc(transform.origin, *radius, color);
    else // The buffer starts a pixel early, so that rounding cannot put a corner outside it.
        fillPolygon(figure, transform, {qFloor(low.x) - 1, qFloor(low.y) - 1}, color);
    return true;
}

void SmallShapePainter::fillDisc(Vec2 centre, double radius, QRgb color)
{
    const QRect seen =
        QRectF(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius).toAlignedRect() & m_bounds;
    const WidePixel paint = WidePixel::of(color);
    const auto reach = static_cast<float>(radius + 0.5);
    const auto firstX = static_cast<float>(seen.left() + 0.5 - centre.x);
    for (int row = seen.top(); row <= seen.bottom(); ++row) {
        const auto y = static_cast<float>(row + 0.5 - centre.y);
        float x = firstX;
        for (QRgb& pixel : std::span(pixelAt(seen.left(), row), seen.width())) {
            paint.layOn(pixel, reach - std::sqrt(x * x + y * y));
            ++x;
        }
    }
}

void SmallShapePainter::fillPolygon(const Figure& figure, Affine transform, QPoint bufferCorner, QRgb color)
{
    transform.origin = transform.origin - fromQt(bufferCorner);
    const double scale =
        std::sqrt(std::max(dot(transform.xAxis, transform.xAxis), dot(transform.yAxis, transform.yAxis)));
    Vec2 previous;
    QPoint first(rowLength, rowLength);
    QPoint last;
    for (const Corner& corner : polygonOf(figure, scale)) {
        const Vec2 mapped = transform.map(corner.position);
        const Vec2 point{std::clamp(mapped.x, 0.0, rowLength - 1.5),
                         std::clamp(mapped.y, 0.0, rowLength - 1.5)};
        if (!corner.startsContour)
            addEdge(previous, point);
        previous = point;
        first = {std::min(first.x(), static_cast<int>(point.x)),
                 std::min(first.y(), static_cast<int>(point.y))};
        last = {std::max(last.x(), static_cast<int>(point.x)), std::max(last.y(), static_cast<int>(point.y))};
    }
    if (first.x() > last.x())
        return;

    const QRect seen = QRect(first, last) & m_bounds.translated(-bufferCorner);
    const WidePixel paint = WidePixel::of(color);
    for (int y = seen.top(); y <= seen.bottom(); ++y) {
        const float* const changes = &m_changes[y * rowLength];
        QRgb* pixel = pixelAt(bufferCorner.x() + seen.left(), bufferCorner.y() + y);
        float winding = std::accumulate(changes + first.x(), changes + seen.left(), 0.0F);
        for (const float change : std::span(changes + seen.left(), seen.width()))
            paint.layOn(*pixel++, std::abs(winding += change));
    }
    std::fill(&m_changes[first.y() * rowLength], &m_changes[last.y() * rowLength + last.x() + 2], 0.0F);
}

const std::vector<SmallShapePainter::Corner>& SmallShapePainter::polygonOf(const Figure& figure, double scale)
{
    const int level = std::ilogb(std::max(scale * 0.99, 1e-9)) + 1;
    const auto [entry, isNew] = m_polygons.try_emplace({figure.serial(), level});
    std::vector<Corner>& corners = entry->second;
    if (!isNew)
        return corners;

    const QPainterPath& path = figure.outline();
    const auto at = [&path](int index) { return fromQt(path.elementAt(index)); };
    Vec2 contourStart;
    for (int i = 0; i < path.elementCount(); ++i) {
        if (path.elementAt(i).isMoveTo()) {
            if (i > 0)
                corners.push_back({contourStart});
            corners.push_back({contourStart = at(i), true});
        } else if (path.elementAt(i).isLineTo()) {
            corners.push_back({at(i)});
        } else if (path.elementAt(i).isCurveTo()) {
            const Contour curve{{Segment{at(i - 1), at(i), at(i + 1), at(i + 2)}}};
            const std::vector<Vec2> points = curve.flattened(std::ldexp(curveTolerance, -level));
            for (const Vec2 point : std::span(points).subspan(1))
                corners.push_back({point});
        }
    }
    if (!corners.empty())
        corners.push_back({contourStart});
    return corners;
}

void SmallShapePainter::addEdge(Vec2 from, Vec2 to)
{
    const double sign = from.y < to.y ? 1 : -1;
    if (sign < 0)
        std::swap(from, to);
    const int lastRow = static_cast<int>(to.y);
    int row = static_cast<int>(from.y);
    for (Vec2 point = from; row <= lastRow; ++row) {
        const Vec2 next = row == lastRow ? to : from + (to - from) * ((row + 1 - from.y) / (to.y - from.y));
        addWithinRow(&m_changes[row * rowLength], point.x, next.x, sign * (next.y - point.y));
        point = next;
    }
}

// A piece of an edge covers the part of its own pixel that is to its right, and all of the pixels after.
inline void SmallShapePainter::addWithinRow(float* row, double fromX, double toX, double height)
{
    const double left = std::min(fromX, toX);
    const double right = std::max(fromX, toX);
    const int lastColumn = static_cast<int>(right);
    int column = static_cast<int>(left);
    const auto add = [&](double from, double to, double pieceHeight) {
        const double missed = pieceHeight * ((from + to) / 2 - column);
        row[column] += static_cast<float>(pieceHeight - missed);
        row[column + 1] += static_cast<float>(missed);
    };
    if (column == lastColumn)
        return add(left, right, height);
    const double slope = height / (right - left);
    for (double from = left; column <= lastColumn; from = ++column) {
        const double to = std::min(column + 1.0, right);
        add(from, to, slope * (to - from));
    }
}

} // namespace epicycle
