#include "render/figure.h"

#include "render/outlines.h"
#include "render/painting/blur.h"
#include "render/painting/clipped_fill.h"
#include "render/painting/layers.h"
#include "render/qt_conversions.h"
#include "render/text/text_layout.h"

#include <QPainter>

#include <atomic>

namespace epicycle {
namespace {

quint64 nextSerial()
{
    static std::atomic<quint64> last;
    return ++last;
}

// Each end of a gradient to nothing takes the other's hue, so that a glow fades without greying in any
// player.
Color gradientStop(Color color, Color other)
{
    return color.alpha == 0 ? Color{other.red, other.green, other.blue, 0} : color;
}

/// What `draw` paints in the part `box` of its space, stretched to a size.
QImage imageOf(const QRectF& box, QSize size, const std::function<void(QPainter&)>& draw)
{
    QImage image = clearImage(size);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / box.width(), size.height() / box.height());
    painter.translate(-box.topLeft());
    draw(painter);
    painter.end();
    return image;
}

} // namespace

Figure::Figure(Look look, std::shared_ptr<const Picture> picture)
    : m_look(std::move(look))
    , m_picture(std::move(picture))
    , m_serial(nextSerial())
{
    if (const auto* image = m_look.as<shape::Image>(); image && showsFile()) {
        const QSizeF size = cellOf(0).size();
        m_bounds = {QPointF(-image->anchor.x * size.width(), (image->anchor.y - 1) * size.height()), size};
        m_outline.addRect(m_bounds);
    } else {
        if (image)
            showPlaceholder();
        else
            m_outline = outlineOf(m_look.shape, hasStroke());
        if (hasStrokePattern())
            m_strokedPart = strokedPartOf(m_outline, m_look.pattern);
        const double margin = m_look.strokeWidth / 2;
        m_bounds = m_outline.boundingRect().adjusted(-margin, -margin, margin, margin);
    }
    if (const auto* text = m_look.as<shape::Text>())
        addColorGlyphs(*text);
    if (m_look.glow.isDrawn() && !m_bounds.isEmpty())
        addGlow();
}

Figure::Figure(const Figure& main, Role role, const QRectF& bounds, double resolution,
               std::function<QImage(int, QSize)> makePixels)
    : m_look(main.m_look)
    , m_role(role)
    , m_picture(main.m_picture)
    , m_resolution(resolution)
    , m_makePixels(std::move(makePixels))
    , m_bounds(bounds)
    , m_serial(nextSerial())
{
    m_outline.addRect(bounds);
}

void Figure::addColorGlyphs(const shape::Text& text)
{
    const bool isAscii = std::ranges::all_of(text.text, [](unsigned char byte) { return byte < 128; });
    const QRectF box = isAscii && text.font.empty() ? QRectF() : TextLayout(text).colorGlyphBounds();
    if (box.isEmpty())
        return;
    const double resolution = std::min(256 / text.size, 4096 / std::max(box.width(), box.height()));
    m_colorGlyphs.reset(
        new Figure(*this, Role::ColorGlyphs, box, resolution, [text, box](int /*frame*/, QSize size) {
            return imageOf(box, size,
                           [&text](QPainter& painter) { TextLayout(text).paintColorGlyphs(painter); });
        }));
    m_bounds = m_outline.isEmpty() ? box : m_bounds | box;
}

// A blur has no detail, so it is made with only a few pixels to its standard deviation.
void Figure::addGlow()
{
    const double deviation = m_look.glow.size / 2;
    const QRectF box = m_bounds.marginsAdded(QMarginsF() + (3 * deviation + 1));
    const double resolution =
        std::min({4 / std::max(deviation, 1.0), 4096 / std::max(box.width(), box.height()),
                  1024 / std::sqrt(box.width() * box.height())});
    m_glow.reset(
        new Figure(*this, Role::Glow, box, resolution, [main = *this, box, deviation](int frame, QSize size) {
            return blurredSilhouette(main.toImage(main.paintOf(main.look()), frame, box, size),
                                     deviation * size.width() / box.width());
        }));
}

QRectF Figure::cellOf(int frame) const
{
    const auto& image = *m_look.as<shape::Image>();
    const QSizeF size(m_picture->size().width() / image.columnCount(),
                      m_picture->size().height() / image.rowCount());
    const auto [row, column] = std::div(frame % image.frames, image.columnCount());
    return {QPointF(column * size.width(), row * size.height()), size};
}

int Figure::frameCount() const
{
    if (!showsFile())
        return 1;
    const int cut = m_look.as<shape::Image>()->frames;
    return cut > 1 ? cut : m_picture->frameCount();
}

int Figure::frameAt(const Look& look, double time) const
{
    if (!showsFile())
        return 0;
    const auto& image = *look.as<shape::Image>();
    const bool keepsOwnTime = image.frames == 1 && !image.frame && m_picture->duration() > 0;
    return keepsOwnTime ? m_picture->frameAt(time) : image.frameAt(time, frameCount());
}

void Figure::showPlaceholder()
{
    const QRectF box(-32, -32, 64, 64);
    m_outline.addRect(box);
    m_outline.addPolygon(QPolygonF{{box.topLeft(), box.bottomRight()}});
    m_outline.addPolygon(QPolygonF{{box.topRight(), box.bottomLeft()}});
    m_look.strokeWidth = 2;
}

Paint Figure::paintOf(const Look& look) const
{
    if (m_role == Role::Glow) {
        const auto* image = look.as<shape::Image>();
        Color color = look.glow.color;
        color.alpha = static_cast<std::uint8_t>(
            color.alpha
            * (image ? image->tint.alpha / 255.0
                     : std::min(1.0, opacityOf(look) / std::max(opacityOf(m_look), 1e-6))));
        return {.fill = color};
    }
    if (m_role == Role::ColorGlyphs)
        return {.fill = {.alpha = look.fill.alpha}};
    if (picture())
        return {.fill = look.as<shape::Image>()->tint};
    if (m_look.as<shape::Image>())
        return {.fill = {255, 92, 138, 48}, .stroke = {255, 92, 138}};
    if (!hasGradient())
        return {.fill = look.fill, .stroke = look.stroke};
    return {gradientStop(look.fill, look.edgeFill), gradientStop(look.edgeFill, look.fill), look.stroke};
}

std::optional<Affine> Figure::mapTo(const Look& look) const
{
    const auto scale = scaleBetween(m_look, look);
    if (!scale)
        return std::nullopt;
    return showsFile() ? nearestMapTo(look) : Affine{{*scale, 0}, {0, *scale}, {}};
}

Affine Figure::nearestMapTo(const Look& look) const
{
    if (showsFile()) {
        const Vec2 shift = look.as<shape::Image>()->anchor - m_look.as<shape::Image>()->anchor;
        return {.origin = {-shift.x * cellOf(0).width(), shift.y * cellOf(0).height()}};
    }
    const auto reachOf = [this](const Look& of) {
        const auto* text = of.as<shape::Text>();
        return (text ? text->size : gradientRadiusOf(outlineOf(of.shape)))
               + (m_role == Role::Glow ? of.strokeWidth / 2 + of.glow.size / 2 : 0);
    };
    const auto exact = scaleBetween(m_look, look);
    const double scale = exact ? *exact : reachOf(look) / std::max(reachOf(m_look), 1e-6);
    return {{scale, 0}, {0, scale}, {}};
}

QBrush Figure::brush(const Paint& paint) const
{
    if (!hasGradient())
        return toQt(paint.fill);
    const QLineF line = gradientLineOf(m_outline, m_look.gradientAngle);
    QGradient gradient = QRadialGradient({}, gradientRadiusOf(m_outline));
    if (m_look.fillStyle == Look::FillStyle::Linear)
        gradient = QLinearGradient(line.p1(), line.p2());
    gradient.setInterpolationMode(QGradient::ComponentInterpolation); // As SVG and Lottie do.
    gradient.setStops({{0, toQt(paint.fill)}, {1, toQt(paint.edge)}});
    return gradient;
}

QPen Figure::pen(const Paint& paint) const
{
    if (!hasStroke())
        return Qt::NoPen;
    return {toQt(paint.stroke), m_look.strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void Figure::draw(QPainter& painter, const Paint& paint, int frame, const CancelCheck& checkCancelled) const
{
    if (m_makePixels) {
        auto& made = m_madeFrames[frame];
        if (!made)
            made = std::make_shared<const Picture>(
                m_makePixels(frame, (m_bounds.size() * m_resolution).toSize().expandedTo({1, 1})),
                m_bounds.size());
        return made->paint(painter, m_bounds, {{}, m_bounds.size()}, 0, true, paint.fill);
    }
    if (picture())
        return m_picture->paint(painter, m_bounds, cellOf(frame),
                                m_look.as<shape::Image>()->frames > 1 ? 0 : frame, !isPixelArt(), paint.fill,
                                isSilhouette());
    constexpr double quickEffort = 20'000;
    const bool isSlow =
        effort(std::sqrt(std::abs(painter.transform().determinant())), painter.device()->width())
        > quickEffort;
    if (isSlow || hasStrokePattern() || needsClipping(painter, m_bounds)) {
        if (hasStroke() && m_strokeOutline.isEmpty())
            m_strokeOutline =
                QPainterPathStroker(pen(paint)).createStroke(hasStrokePattern() ? m_strokedPart : m_outline);
        fillClipped(painter, m_outline, brush(paint));
        if (isSlow)
            fillInBands(painter, m_strokeOutline, toQt(paint.stroke), checkCancelled);
        else
            fillClipped(painter, m_strokeOutline, toQt(paint.stroke));
        return;
    }
    painter.setPen(pen(paint));
    painter.setBrush(brush(paint));
    painter.drawPath(m_outline);
}

void Figure::drawMask(QPainter& painter, int frame) const
{
    if (isPicture())
        return draw(painter, {}, frame);
    if (hasStroke()) // So that the stroke leaves the fill's channels as they are.
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
    draw(painter, {.fill = {255, 0, 0}, .edge = {255, 255, 0}, .stroke = {0, 0, 255}});
}

QImage Figure::toImage(const Paint& paint, int frame, const QRectF& box, QSize size) const
{
    return imageOf(box, size, [&](QPainter& painter) {
        draw(painter, paint, frame);
        if (m_colorGlyphs)
            m_colorGlyphs->draw(painter, {.fill = {.alpha = paint.fill.alpha}});
    });
}

bool Figure::touches(const Paint& paint, QPointF point, double reach) const
{
    if (!m_bounds.adjusted(-reach, -reach, reach, reach).contains(point))
        return false;
    if (m_look.as<shape::Text>())
        return true; // A click anywhere in the box counts, since letters are too thin to aim at.
    reach += m_look.strokeWidth / 2;
    if (!hasGradient() && paint.fill.alpha == 0) // A bare stroke is hollow.
        return QPainterPathStroker(QPen(Qt::black, 2 * reach)).createStroke(m_outline).contains(point);
    return m_outline.intersects(QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach));
}

} // namespace epicycle
