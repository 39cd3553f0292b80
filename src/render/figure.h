#pragma once

#include "motion/cancel_check.h"
#include "render/look_scaling.h"
#include "render/paint.h"
#include "render/picture.h"

#include <QPainterPath>
#include <QPen>

namespace epicycle {

/// A look made ready to draw: an outline or a picture, without its colours. Its space has y down.
/// QPainterPath caches as it is drawn, so a figure belongs to one thread at a time.
class Figure {
public:
    /// A look is drawn as up to three figures, from back to front. The first and the last are pictures.
    enum class Role : std::uint8_t { Glow, Main, ColorGlyphs };

    /// An image look needs its picture, and shows a placeholder if that has a fault.
    explicit Figure(Look look, std::shared_ptr<const Picture> picture = {});

    Role role() const { return m_role; }
    /// The other two of a main figure, each null if the look has none. The glow is without its offset.
    const std::shared_ptr<const Figure>& glow() const { return m_glow; }
    const std::shared_ptr<const Figure>& colorGlyphs() const { return m_colorGlyphs; }

    /// Its colours mean nothing: those come from `paintOf`.
    const Look& look() const { return m_look; }

    /// The colours for a look that has this figure.
    Paint paintOf(const Look& look) const;

    /// For a look that differs from its own only in its values: the map that makes this figure into that
    /// look's, if scaling or shifting it is enough.
    std::optional<Affine> mapTo(const Look& look) const;

    /// The same, or the nearest that scaling comes to it.
    Affine nearestMapTo(const Look& look) const;

    /// Whether it is pixels, which the fill multiplies, and not an outline.
    bool isPicture() const { return m_role != Role::Main || picture(); }
    /// Null unless it shows an image file.
    const Picture* picture() const
    {
        return m_role == Role::Main && m_picture && m_picture->fault().isEmpty() ? m_picture.get() : nullptr;
    }
    /// What it was made with.
    const std::shared_ptr<const Picture>& source() const { return m_picture; }
    /// Where a frame is in that, if the look cuts it up.
    QRectF cellOf(int frame) const;
    bool isSilhouette() const { return picture() && m_look.as<shape::Image>()->silhouette; }
    bool isPixelArt() const { return picture() && m_look.as<shape::Image>()->pixelArt; }
    /// For one whose pixels are made here: how many it has to a unit.
    double resolution() const { return m_resolution; }
    const QPainterPath& outline() const { return m_outline; }
    bool hasGradient() const { return !isPicture() && m_look.fillStyle != Look::FillStyle::Solid; }
    bool hasStroke() const { return m_role == Role::Main && m_look.strokeWidth > 0; }
    bool hasStrokePattern() const { return hasStroke() && !m_look.pattern.isWhole(); }
    QBrush brush(const Paint& paint) const;
    QPen pen(const Paint& paint) const;

    /// All that it paints, stroke included.
    const QRectF& bounds() const { return m_bounds; }

    /// Unique for the life of the program, unlike an address.
    quint64 serial() const { return m_serial; }

    /// The flipbook's frame, for a look that has this figure, at a time on the node's clock.
    int frameAt(const Look& look, double time) const;
    int frameCount() const;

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
    /// One whose pixels `makePixels` gives, as each frame is first drawn.
    Figure(const Figure& main, Role role, const QRectF& bounds, double resolution,
           std::function<QImage(int frame, QSize size)> makePixels);

    void showPlaceholder();
    void addColorGlyphs(const shape::Text& text);
    void addGlow();
    bool showsFile() const { return m_picture && m_picture->fault().isEmpty(); }

    Look m_look;
    Role m_role = Role::Main;
    std::shared_ptr<const Picture>
        m_picture; ///< Kept even with a fault, so that the file is not tried again.
    std::shared_ptr<const Figure> m_glow;
    std::shared_ptr<const Figure> m_colorGlyphs;
    double m_resolution = 1;
    std::function<QImage(int frame, QSize size)> m_makePixels;
    mutable std::map<int, std::shared_ptr<const Picture>> m_madeFrames;
    QPainterPath m_outline;
    QPainterPath m_strokedPart; ///< Unless that is the whole outline.
    mutable QPainterPath m_strokeOutline; ///< Made when it is first painted very large, or in part.
    QRectF m_bounds;
    quint64 m_serial;
};

using SharedFigure = std::shared_ptr<const Figure>;

} // namespace epicycle
