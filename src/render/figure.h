#pragma once

#include "model/looks/look.h"
#include "motion/cancel_check.h"
#include "render/picture.h"

#include <QPainterPath>
#include <QPen>

namespace epicycle {

/// A look made ready to draw: an outline with its paint, or a picture. Its space has y down.
/// QPainterPath caches as it is drawn, so a figure belongs to one thread at a time.
class Figure {
public:
    /// An image look needs its picture, and shows a placeholder if that has a fault.
    explicit Figure(Look look, std::shared_ptr<const Picture> picture = {});

    const Look& look() const { return m_look; }

    /// Null unless it shows one.
    const Picture* picture() const { return m_picture.get(); }
    const QPainterPath& outline() const { return m_outline; }
    const QBrush& brush() const { return m_brush; }
    const QPen& pen() const { return m_pen; }

    /// All that it paints, stroke included.
    const QRectF& bounds() const { return m_bounds; }

    /// Unique for the life of the program, unlike an address.
    quint64 serial() const { return m_serial; }

    /// A flipbook's frame at a time on the node's clock.
    int frameAt(double time) const;

    void paint(QPainter& painter, int frame = 0, const CancelCheck& checkCancelled = neverCancelled) const;

    /// A rough measure of the work of painting it at a scale, in a picture this wide: the points of its
    /// outline, which weigh more under a wide stroke.
    double effort(double scale, double pictureWidth) const
    {
        const double stroke = m_pen.style() == Qt::NoPen ? 0 : m_pen.widthF() * scale;
        return m_outline.elementCount() * (1 + std::min(stroke, pictureWidth) / 2);
    }

    /// The part `box` of its space, stretched to a size. Throws std::bad_alloc if there is no room for it.
    QImage toImage(int frame, const QRectF& box, QSize size) const;

    /// Whether the point is on it, or within `reach` of it.
    bool touches(QPointF point, double reach) const;

private:
    void showPlaceholder();

    Look m_look;
    std::shared_ptr<const Picture> m_picture;
    QPainterPath m_outline;
    mutable QPainterPath m_strokeOutline; ///< Made when it is first painted very large.
    QBrush m_brush;
    QPen m_pen{Qt::NoPen};
    QRectF m_bounds;
    quint64 m_serial;
};

using SharedFigure = std::shared_ptr<const Figure>;

} // namespace epicycle
