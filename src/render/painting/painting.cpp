#include "render/painting/painting.h"

#include "render/painting/clipped_fill.h"
#include "render/painting/layers.h"
#include "render/painting/small_shape_painter.h"
#include "render/qt_conversions.h"

#include <QPainter>
#include <QScopeGuard>

namespace epicycle {
namespace {

QColor colorAt(const Strip& strip, double opacity)
{
    QColor color = toQt(strip.color);
    color.setAlphaF(color.alphaF() * static_cast<float>(std::clamp(opacity, 0.0, 1.0)));
    return color;
}

// Antialiased pieces that touch would show hairline seams, unless their coverage is added up in a layer
// first. QPainter clips a sum before it weighs it by coverage, so they are added at half strength, then
// doubled.
void paintTapered(QPainter& painter, const Strip& strip, const CancelCheck& checkCancelled)
{
    QPolygonF edges;
    for (std::size_t i = 0; i < strip.points.size(); ++i) {
        const Vec2 half = strip.across(i) * (strip.points[i].width / 2);
        edges << toQt(strip.points[i].position + half) << toQt(strip.points[i].position - half);
    }
    paintInLayer(painter, edges.boundingRect(), [&](QPainter& pieces) {
        pieces.setCompositionMode(QPainter::CompositionMode_Plus);
        for (qsizetype i = 0; i + 1 < std::ssize(strip.points); ++i) {
            checkCancelled();
            const Strip::Point& from = strip.points[i];
            const Strip::Point& to = strip.points[i + 1];
            QLinearGradient fade(toQt(from.position), toQt(to.position));
            fade.setStops({{0, colorAt(strip, from.opacity / 2)}, {1, colorAt(strip, to.opacity / 2)}});
            // A gradient is slow to set up, and most pieces are too short to show one.
            const QBrush brush = std::abs(to.opacity - from.opacity) > 0.02
                                     ? QBrush(fade)
                                     : colorAt(strip, (from.opacity + to.opacity) / 4);
            QPainterPath quad(edges[2 * i]);
            for (const qsizetype corner : {2, 3, 1})
                quad.lineTo(edges[2 * i + corner]);
            fillClipped(pieces, quad, brush);
        }
        pieces.resetTransform();
        pieces.drawImage(0, 0, static_cast<const QImage*>(pieces.device())->copy());
        // Where it crosses itself, the sum would run to white.
        pieces.setCompositionMode(QPainter::CompositionMode_SourceIn);
        pieces.fillRect(0, 0, pieces.device()->width(), pieces.device()->height(),
                        QColor(toQt(strip.color).rgb()));
    });
}

// Filled, since QPainter draws a pen under a pixel wide by a rougher route.
void fillLine(QPainter& painter, std::span<const Strip::Point> points, const QColor& color)
{
    QPainterPath line(toQt(points.front().position));
    for (const Strip::Point& point : points)
        line.lineTo(toQt(point.position));
    const QPainterPathStroker stroker(
        QPen(Qt::black, points.front().width, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    fillClipped(painter, stroker.createStroke(line), color);
}

// One very long path would be slow, and could not be cancelled. Its parts overlap, so they are painted solid
// in a layer, which then takes the colour.
void paintEven(QPainter& painter, const Strip& strip, const CancelCheck& checkCancelled, LongLineCache* cache)
{
    constexpr std::size_t longestPart = 2048;
    const std::span points(strip.points);
    const QColor color = colorAt(strip, points.front().opacity);
    if (points.size() <= longestPart)
        return fillLine(painter, points, color);
    const QSize size(painter.device()->width(), painter.device()->height());
    const QRectF all = painter.deviceTransform().inverted().mapRect(QRectF({}, size));
    paintInLayer(painter, all, [&](QPainter& parts) {
        const auto& layer = *static_cast<const QImage*>(parts.device());
        LongLineCache::Entry* known = cache ? cache->entryFor(strip, layer.size()) : nullptr;
        std::size_t first = 0;
        if (known && !known->points.empty()) {
            first = known->points.size() - 2;
            parts.drawImage(parts.transform().inverted().mapRect(QRectF(layer.rect())), known->coverage);
        }
        for (; first + 1 < points.size(); first += longestPart - 2) {
            checkCancelled();
            const std::size_t end = std::min(first + longestPart, points.size());
            fillLine(parts, points.subspan(first, end - first), Qt::black);
            // The last part ends at the node, so it is not the same in the next frame.
            if (known && end < points.size() && end + longestPart - 2 >= points.size())
                *known = {{points.begin(), points.first(end).end()}, layer.copy()};
        }
        parts.setCompositionMode(QPainter::CompositionMode_SourceIn);
        parts.fillRect(all, color);
    });
}

void paintStrip(QPainter& painter, const Strip& strip, const CancelCheck& checkCancelled,
                LongLineCache* cache)
{
    const Strip::Point& first = strip.points.front();
    if (std::ranges::any_of(strip.points, [&first](const Strip::Point& point) {
            return point.width != first.width || point.opacity != first.opacity;
        }))
        paintTapered(painter, strip, checkCancelled);
    else if (first.width > 0)
        paintEven(painter, strip, checkCancelled, cache);
}

// Fill and stroke fade and blend as one, as on the canvas; one by one, the fill would show through the
// stroke.
void paintAsGroup(QPainter& painter, const Sprite& sprite, const CancelCheck& checkCancelled)
{
    const QTransform transform = toQt(sprite.transform);
    const QRectF bounds = transform.mapRect(sprite.figure->bounds());
    const auto draw = [&](QPainter& group) {
        group.setTransform(transform, true);
        sprite.figure->draw(group, sprite.paint, sprite.frame, checkCancelled);
    };
    if (sprite.blend() == Look::Blend::Normal)
        return paintInLayer(painter, bounds, draw);
    // QPainter would clip a sum before it weighed it by the opacity, so the layer is faded first.
    painter.setOpacity(1);
    painter.setCompositionMode(sprite.blend() == Look::Blend::Add ? QPainter::CompositionMode_Plus
                                                                  : QPainter::CompositionMode_Screen);
    paintInLayer(painter, bounds, draw, [&sprite](QImage& layer) {
        QPainter fade(&layer);
        fade.setCompositionMode(QPainter::CompositionMode_DestinationIn);
        fade.fillRect(layer.rect(), QColor(0, 0, 0, qRound(255 * std::clamp(sprite.opacity, 0.0, 1.0))));
    });
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
}

} // namespace

void paint(QPainter& painter, const DrawList& list, const CancelCheck& checkCancelled, LongLineCache* cache)
{
    painter.save();
    const auto restore = qScopeGuard([&painter] { painter.restore(); });
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform base = painter.transform();
    SmallShapePainter smallShapes(painter);
    for (const auto& item : list) {
        checkCancelled();
        const auto* sprite = std::get_if<Sprite>(&item);
        if (sprite && smallShapes.paint(*sprite))
            continue;
        painter.setOpacity(sprite ? sprite->opacity : 1);
        if (sprite && sprite->blend() == Look::Blend::Normal
            && (sprite->opacity == 1 || !sprite->figure->hasStroke())) {
            painter.setTransform(toQt(sprite->transform) * base);
            sprite->figure->draw(painter, sprite->paint, sprite->frame, checkCancelled);
            continue;
        }
        painter.setTransform(base);
        if (sprite)
            paintAsGroup(painter, *sprite, checkCancelled);
        else if (std::get<Strip>(item).points.size() > 1)
            paintStrip(painter, std::get<Strip>(item), checkCancelled, cache);
    }
}

} // namespace epicycle
