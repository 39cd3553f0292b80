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
Color gradientStop(Color color, Color other)
{
    return color.alpha == 0 ? Color{other.red, other.green, other.blue, 0} : color;
}

/// Takes the place of a Describer, to learn whether one shape is another at some scale.
class ScaleFinder {
public:
    void compare(double own, double other, bool isLength)
    {
        if (isLength && own != 0 && !m_scale)
            m_scale = other / own;
        else
            m_differs |= std::abs(other - own * (isLength ? m_scale.value_or(1) : 1)) > 1e-6;
    }

    template <class Type>
    void compareShapes(const Type& own, const Type& other)
    {
        Members<Type> members{*this, own, other};
        Type::describe(members);
        if constexpr (std::is_same_v<Type, shape::Path>)
            m_scale = 1; // Its points are no lengths.
    }

    std::optional<double> scale() const
    {
        return m_differs ? std::nullopt : std::optional(m_scale.value_or(1));
    }

private:
    template <class Type>
    struct Members {
        ScaleFinder& finder;
        const Type& own;
        const Type& other;

        template <class Member>
        void add(Member Type::* member, const PropertyInfo& info, const auto&... /*matters*/) const
        {
            if constexpr (std::is_same_v<Member, double>)
                finder.compare(own.*member, other.*member, info.unit == Unit::Pixels);
            else
                finder.m_differs |= own.*member != other.*member;
        }
    };

    std::optional<double> m_scale;
    bool m_differs = false;
};

} // namespace

Look withoutColors(const Look& look)
{
    Look bare{.shape = look.shape,
              .fillStyle = look.fillStyle,
              .strokeWidth = look.strokeWidth,
              .pattern = look.pattern};
    if (auto* image = bare.as<shape::Image>())
        image->tint = {};
    return bare;
}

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
    if (m_look.as<shape::Image>())
        showPlaceholder();
    else
        m_outline = outlineOf(m_look.shape);
    if (hasStrokePattern())
        m_strokedPart = strokedPartOf(m_outline, m_look.pattern);
    const double margin = m_look.strokeWidth / 2;
    m_bounds = m_outline.boundingRect().adjusted(-margin, -margin, margin, margin);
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
    if (m_picture)
        return {.fill = look.as<shape::Image>()->tint};
    if (m_look.as<shape::Image>())
        return {.fill = {255, 92, 138, 48}, .stroke = {255, 92, 138}};
    if (!hasGradient())
        return {.fill = look.fill, .stroke = look.stroke};
    return {gradientStop(look.fill, look.edgeFill), gradientStop(look.edgeFill, look.fill), look.stroke};
}

std::optional<Affine> Figure::mapTo(const Look& look) const
{
    if (const auto* image = m_look.as<shape::Image>()) {
        const auto& other = *look.as<shape::Image>();
        if (other.source != image->source || other.frames != image->frames
            || other.pixelArt != image->pixelArt)
            return std::nullopt;
        const Vec2 shift = m_picture ? other.anchor - image->anchor : Vec2{};
        return Affine{.origin = {-shift.x * m_bounds.width(), shift.y * m_bounds.height()}};
    }
    ScaleFinder finder;
    std::visit([&]<class Type>(const Type& own) { finder.compareShapes(own, *look.as<Type>()); },
               m_look.shape);
    finder.compare(m_look.strokeWidth, look.strokeWidth, true);
    if (const StrokePattern &own = m_look.pattern, &other = look.pattern; hasStroke()) {
        for (const auto length : {&StrokePattern::dash, &StrokePattern::dashOffset})
            finder.compare(own.*length, other.*length, true);
        finder.compare(own.gapLength(), other.gapLength(), true);
        finder.compare(own.drawnFrom(), other.drawnFrom(), false);
        finder.compare(own.drawn(), other.drawn(), false);
    }
    const auto scale = look.fillStyle == m_look.fillStyle ? finder.scale() : std::nullopt;
    return scale ? std::optional(Affine{{*scale, 0}, {0, *scale}, {}}) : std::nullopt;
}

QBrush Figure::brush(const Paint& paint) const
{
    if (!hasGradient())
        return toQt(paint.fill);
    const QRectF box = m_outline.boundingRect();
    QRadialGradient gradient({}, std::max({-box.left(), -box.top(), box.right(), box.bottom()}));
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
    if (m_picture) {
        const QRectF source(QPointF(frame * m_bounds.width(), 0), m_bounds.size());
        m_picture->paint(painter, m_bounds, source, !m_look.as<shape::Image>()->pixelArt, paint.fill);
        return;
    }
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
    if (m_picture)
        return draw(painter, {}, frame);
    if (hasStroke()) // So that the stroke leaves the fill's channels as they are.
        painter.setCompositionMode(QPainter::CompositionMode_Plus);
    draw(painter, {.fill = {255, 0, 0}, .edge = {255, 255, 0}, .stroke = {0, 0, 255}});
}

QImage Figure::toImage(const Paint& paint, int frame, const QRectF& box, QSize size) const
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(size.width() / box.width(), size.height() / box.height());
    painter.translate(-box.topLeft());
    draw(painter, paint, frame);
    painter.end();
    return image;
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
