#include "render/figure.h"

#include "render/clipped_fill.h"
#include "render/outlines.h"
#include "render/qt_conversions.h"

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
QColor gradientStop(Color color, Color other)
{
    return toQt(color.alpha == 0 ? Color{other.red, other.green, other.blue, 0} : color);
}

QBrush brushFor(const Look& look, const QRectF& box)
{
    if (look.fillStyle == Look::FillStyle::Solid)
        return toQt(look.fill);
    QRadialGradient gradient({}, std::max({-box.left(), -box.top(), box.right(), box.bottom()}));
    gradient.setInterpolationMode(QGradient::ComponentInterpolation); // As SVG and Lottie do.
    gradient.setStops(
        {{0, gradientStop(look.fill, look.edgeFill)}, {1, gradientStop(look.edgeFill, look.fill)}});
    return gradient;
}

} // namespace

Figure::Figure(Look look, std::shared_ptr<const Picture> picture)
    : m_look(std::move(look))
    , m_serial(nextSerial())
{
    if (const auto* image = m_look.as<shape::Image>(); image && picture && picture->fault().isEmpty()) {
        m_picture = std::move(picture);
        const QSizeF size(m_picture->size().width() / image->frames, m_picture->size().height());
        m_bounds = {QPointF(-image->anchor.x * size.width(), (image->anchor.y - 1) * size.height()), size};
        m_outline.addRect(m_bounds);
        return;
    }
    if (m_look.as<shape::Image>()) {
        showPlaceholder();
    } else {
        m_outline = outlineOf(m_look.shape);
        m_brush = brushFor(m_look, m_outline.boundingRect());
        if (m_look.strokeWidth > 0)
            m_pen = QPen(toQt(m_look.stroke), m_look.strokeWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    }
    const double margin = m_pen.style() == Qt::NoPen ? 0 : m_pen.widthF() / 2;
    m_bounds = m_outline.boundingRect().adjusted(-margin, -margin, margin, margin);
}

void Figure::showPlaceholder()
{
    const QRectF box(-32, -32, 64, 64);
    m_outline.addRect(box);
    m_outline.addPolygon(QPolygonF{{box.topLeft(), box.bottomRight()}});
    m_outline.addPolygon(QPolygonF{{box.topRight(), box.bottomLeft()}});
    m_brush = QColor(255, 92, 138, 48);
    m_pen = QPen(QColor(255, 92, 138), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
}

int Figure::frameAt(double time) const
{
    const auto* image = m_look.as<shape::Image>();
    return image && m_picture ? image->frameAt(time) : 0;
}

void Figure::paint(QPainter& painter, int frame, const CancelCheck& checkCancelled) const
{
    if (m_picture) {
        const QRectF source(QPointF(frame * m_bounds.width(), 0), m_bounds.size());
        m_picture->paint(painter, m_bounds, source, !m_look.as<shape::Image>()->pixelArt);
        return;
    }
    constexpr double quickEffort = 20'000;
    const bool isSlow =
        effort(std::sqrt(std::abs(painter.transform().determinant())), painter.device()->width())
        > quickEffort;
    if (isSlow || needsClipping(painter, m_bounds)) {
        if (m_pen.style() != Qt::NoPen && m_strokeOutline.isEmpty())
            m_strokeOutline = QPainterPathStroker(m_pen).createStroke(m_outline);
        fillClipped(painter, m_outline, m_brush);
        if (isSlow)
            fillInBands(painter, m_strokeOutline, m_pen.brush(), checkCancelled);
        else
            fillClipped(painter, m_strokeOutline, m_pen.brush());
        return;
    }
    painter.setPen(m_pen);
    painter.setBrush(m_brush);
    painter.drawPath(m_outline);
}

QImage Figure::toImage(int frame, const QRectF& box, QSize size) const
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / box.width(), size.height() / box.height());
    painter.translate(-box.topLeft());
    paint(painter, frame);
    painter.end();
    return image;
}

bool Figure::touches(QPointF point, double reach) const
{
    if (!m_bounds.adjusted(-reach, -reach, reach, reach).contains(point))
        return false;
    if (m_look.as<shape::Text>())
        return true; // A click anywhere in the box counts, since letters are too thin to aim at.
    reach += m_pen.style() == Qt::NoPen ? 0 : m_pen.widthF() / 2;
    if (m_brush.style() == Qt::SolidPattern && m_brush.color().alpha() == 0) // A bare stroke is hollow.
        return QPainterPathStroker(QPen(Qt::black, 2 * reach)).createStroke(m_outline).contains(point);
    return m_outline.intersects(QRectF(point.x() - reach, point.y() - reach, 2 * reach, 2 * reach));
}

} // namespace epicycle
