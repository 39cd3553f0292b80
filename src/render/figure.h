#pragma once

#include "model/looks/look.h"
#include "motion/cancel_check.h"
#include "render/paint.h"
#include "render/picture.h"

#include <QPainterPath>
#include <QPen>

namespace epicycle {

/// A look made ready to draw: an outline or a picture, without its colours. Its space has y down.
/// QPainterPath caches as it is drawn, so a figure belongs to one thread at a time.
class Figure {
public:
    /// An image look needs its picture, and shows a placeholder if that has a fault.
    explicit Figure(Look look, std::shared_ptr<const Picture> picture = {});

    /// Its colours mean nothing: those come from `paintOf`.
    const Look& look() const { return m_look; }

    /// The colours for a look that has this figure.
    Paint paintOf(const Look& look) const;

    /// For a look that differs from its own only in its values: the map that makes this figure into that
    /// look's, if scaling or shifting it is enough.
    std::optional<Affine> mapTo(const Look& look) const;

    /// Null unless it shows one.
    const Picture* picture() const { return m_picture.get(); }
    const QPainterPath& outline() const { return m_outline; }
    bool hasGradient() const { return m_look.fillStyle == Look::FillStyle::Radial; }
    bool hasStroke() const { return m_look.strokeWidth > 0; }
    bool hasStrokePattern() const { return hasStroke() && !m_look.pattern.isWhole(); }
    QBrush brush(const Paint& paint) const;
    QPen pen(const Paint& paint) const;

    /// All that it paints, stroke included.
    const QRectF& bounds() const { return m_bounds; }

    /// Unique for the life of the program, unlike an address.
    quint64 serial() const { return m_serial; }

    /// The flipbook's frame, for a look that has this figure, at a time on the node's clock.
    int frameAt(const Look& look, double time) const
    {
        return m_picture ? look.as<shape::Image>()->frameAt(time) : 0;
    }

    void draw(QPainter& painter, const Paint& paint, int frame = 0,
              const CancelCheck& checkCancelled = neverCancelled) const;

    /// Draws what a shader needs to colour it with any paint. Red is how much the fill covers, green is that
    /// times the way from the centre to the edge, and blue is how much the stroke covers. A picture is drawn
    /// as it is.
    void drawMask(QPainter& painter, int frame) const;

    /// A rough measure of the work of painting it at a scale, in a picture this wide: the points of its
    /// outline, which weigh more under a wide stroke.
    double effort(double scale, double pictureWidth) const
    {
        return (m_outline.elementCount() + m_strokedPart.elementCount())
               * (1 + std::min(m_look.strokeWidth * scale, pictureWidth) / 2);
    }

    /// The part `box` of its space, stretched to a size. Throws std::bad_alloc if there is no room for it.
    QImage toImage(const Paint& paint, int frame, const QRectF& box, QSize size) const;

    /// Whether the point is on it, or within `reach` of it.
    bool touches(const Paint& paint, QPointF point, double reach) const;

private:
    void showPlaceholder();

    Look m_look;
    std::shared_ptr<const Picture> m_picture;
    QPainterPath m_outline;
    QPainterPath m_strokedPart; ///< Unless that is the whole outline.
    mutable QPainterPath m_strokeOutline; ///< Made when it is first painted very large, or in part.
    QRectF m_bounds;
    quint64 m_serial;
};

/// All of a look that its figure depends on.
Look withoutColors(const Look& look);

using SharedFigure = std::shared_ptr<const Figure>;

} // namespace epicycle
