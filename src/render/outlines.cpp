#include "render/outlines.h"

#include "render/fonts.h"
#include "render/qt_conversions.h"

#include <QFontMetricsF>

namespace epicycle {
namespace {

/// The point at a clockwise angle from the top.
QPointF onDial(double degrees, double radius)
{
    const Vec2 point = direction(degrees - 90) * radius;
    return {point.x, -point.y};
}

// QPainterPath's own arcs take one curve a quarter, which is visibly out of round at high zoom.
void addArc(QPainterPath& path, QPointF centre, double radius, double from, double sweep)
{
    const int pieces = std::max(1, static_cast<int>(std::ceil(std::abs(sweep) / 45)));
    const double step = sweep / pieces;
    const double handle = radius * 4 / 3 * std::tan(toRadians(step) / 4);
    for (int i = 0; i < pieces; ++i) {
        const double a = from + i * step;
        const QPointF end = centre + onDial(a + step, radius);
        path.cubicTo(centre + onDial(a, radius) + onDial(a + 90, handle), end - onDial(a + step + 90, handle),
                     end);
    }
}

void addCircle(QPainterPath& path, double radius, double sweep = 360)
{
    path.moveTo(onDial(0, radius));
    addArc(path, {}, radius, 0, sweep);
    path.closeSubpath();
}

QPainterPath roundedPolygon(const QList<QPointF>& corners, double rounding)
{
    QPainterPath path;
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QPointF corner = corners[i];
        const auto cutTowards = [&](QPointF neighbour) {
            const double side = length(fromQt(neighbour - corner));
            return side == 0 ? corner : corner + (neighbour - corner) * std::min(0.5, rounding / side);
        };
        const QPointF entry = cutTowards(corners[(i + corners.size() - 1) % corners.size()]);
        if (i == 0)
            path.moveTo(entry);
        else
            path.lineTo(entry);
        if (rounding > 0)
            path.quadTo(corner, cutTowards(corners[(i + 1) % corners.size()]));
    }
    path.closeSubpath();
    return path;
}

QPainterPath outline(const shape::None& /*none*/)
{
    return {};
}
QPainterPath outline(const shape::Image& /*image*/)
{
    return {};
}

QPainterPath outline(const shape::Circle& circle)
{
    QPainterPath path;
    addCircle(path, circle.radius);
    return path;
}

QPainterPath outline(const shape::Rectangle& box)
{
    const double corner = std::min({box.cornerRadius, box.width / 2, box.height / 2});
    QPainterPath path;
    path.addRoundedRect(-box.width / 2, -box.height / 2, box.width, box.height, corner, corner);
    return path;
}

QPainterPath outline(const shape::Star& star)
{
    QList<QPointF> corners;
    for (int i = 0; i < 2 * star.points; ++i)
        corners.append(onDial(180.0 * i / star.points, star.radius * (i % 2 == 0 ? 1 : star.innerRatio)));
    return roundedPolygon(corners, star.cornerRadius);
}

QPainterPath outline(const shape::SpikedBall& ball)
{
    const double core = 0.66 * ball.radius;
    const double pitch = 360.0 / ball.spikes;
    const double halfBase = std::min(0.38 * pitch, 20.0);
    QPainterPath path(onDial(-halfBase, core));
    for (int i = 0; i < ball.spikes; ++i) {
        path.lineTo(onDial(i * pitch, ball.radius));
        path.lineTo(onDial(i * pitch + halfBase, core));
        addArc(path, {}, core, i * pitch + halfBase, pitch - 2 * halfBase);
    }
    path.closeSubpath();
    return path;
}

QPainterPath outline(const shape::Arc& arc)
{
    const double outer = arc.radius + arc.thickness / 2;
    const double inner = std::max(0.0, arc.radius - arc.thickness / 2);
    QPainterPath path;
    if (arc.sweep >= 360) {
        addCircle(path, outer);
        addCircle(path, inner, -360);
        return path;
    }
    const auto addCap = [&](double at, double facing, double toRadius) {
        if (arc.roundCaps)
            addArc(path, onDial(at, (outer + inner) / 2), (outer - inner) / 2, facing, 180);
        else
            path.lineTo(onDial(at, toRadius));
    };
    path.moveTo(onDial(0, outer));
    addArc(path, {}, outer, 0, arc.sweep);
    addCap(arc.sweep, arc.sweep, inner);
    addArc(path, {}, inner, arc.sweep, -arc.sweep);
    addCap(0, 180, outer);
    path.closeSubpath();
    return path;
}

// Laid out large and unhinted, then scaled, so that the shape is the same at every size and on every screen.
QPainterPath outline(const shape::Text& text)
{
    constexpr int layoutSize = 256;
    QFont font;
    font.setFamilies({text.font.empty() ? bundledFontFamily() : toQt(text.font), bundledFontFamily()});
    font.setPixelSize(layoutSize);
    font.setWeight(text.bold ? QFont::DemiBold : QFont::Normal);
    font.setHintingPreference(QFont::PreferNoHinting);
    const QFontMetricsF metrics(font);
    const QStringList lines = toQt(text.text).split('\n');

    QPainterPath path;
    double baseline =
        (metrics.capHeight() - static_cast<double>(lines.size() - 1) * metrics.lineSpacing()) / 2;
    for (const QString& line : lines) {
        path.addText(-metrics.horizontalAdvance(line) / 2, baseline, font, line);
        baseline += metrics.lineSpacing();
    }
    return QTransform::fromScale(text.size / layoutSize, text.size / layoutSize).map(path);
}

} // namespace

QPainterPath outlineOf(const Shape& shape)
{
    QPainterPath path = std::visit([](const auto& typed) { return outline(typed); }, shape);
    path.setFillRule(Qt::WindingFill);
    return path;
}

} // namespace epicycle
