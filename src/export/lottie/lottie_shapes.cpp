#include "export/lottie/lottie_shapes.h"

#include <ranges>

namespace epicycle::lottie {
namespace {

enum LineEnd : std::uint8_t { Flat = 1, Round = 2, Square = 3 };
enum LineJoin : std::uint8_t { Mitre = 1, RoundJoin = 2, Bevel = 3 };
enum GradientType : std::uint8_t { Linear = 1, Radial = 2 };

Json group(Json items, double squash = 1, double turn = 0)
{
    // lottie-web's canvas needs the opacity. The rest has defaults.
    Json transform{{"ty", "tr"}, {"o", fixed(100)}};
    if (squash != 1 || turn != 0)
        transform.update({{"s", fixed(pair({100, 100 * squash}))}, {"r", fixed(number(turn))}});
    items.push_back(std::move(transform));
    return {{"ty", "gr"}, {"it", std::move(items)}};
}

struct Vertex {
    QPointF point;
    QPointF in; ///< Lottie gives a vertex's handles as offsets.
    QPointF out;
};

std::vector<std::vector<Vertex>> subpathsOf(const QPainterPath& path)
{
    std::vector<std::vector<Vertex>> subpaths;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        if (element.isMoveTo())
            subpaths.emplace_back();
        std::vector<Vertex>& vertices = subpaths.back();
        if (element.isCurveTo()) {
            const QPointF end = path.elementAt(i + 2);
            vertices.back().out = QPointF(element) - vertices.back().point;
            vertices.push_back({end, QPointF(path.elementAt(i + 1)) - end});
            i += 2;
        } else {
            vertices.push_back({element});
        }
    }

    return subpaths;
}

Json bezierOf(std::vector<Vertex> vertices, bool isClosed, double magnification)
{
    const double steps = magnification > 4 ? 1e5 : 100;
    if (isClosed) {
        vertices.front().in = vertices.back().in;
        vertices.pop_back();
    }
    Json bezier{{"c", isClosed}};
    for (const Vertex& vertex : vertices) {
        bezier["v"].push_back(pair(vertex.point, steps));
        bezier["i"].push_back(pair(vertex.in, steps));
        bezier["o"].push_back(pair(vertex.out, steps));
    }
    return bezier;
}

/// One shape for each subpath.
Json shapesOf(const Drawing& drawing, double magnification, PropertyWriter& property)
{
    std::map<double, std::vector<std::vector<Vertex>>> subpathsAt;
    for (const Keyframe& key : drawing.points.track.keys)
        subpathsAt[key.value] = subpathsOf(drawing.outlineAt(key));
    Json shapes = Json::array();
    for (std::size_t i = 0; const std::vector<Vertex>& first : subpathsOf(drawing.outline)) {
        const bool isClosed = first.size() > 2 && first.front().point == first.back().point;
        const auto bezierAt = [&](const Keyframe& key) {
            return bezierOf(subpathsAt.at(key.value)[i], isClosed, magnification);
        };
        shapes.push_back({{"ty", "sh"}, {"ks", property(drawing.points.track, bezierAt)}});
        ++i;
    }
    return shapes;
}

Json colorOf(const ListTrack& rgb, PropertyWriter& property)
{
    return property(rgb.track, [&rgb](const Keyframe& key) {
        const std::vector<double>& row = rgb.rowAt(key);
        return Json::array({number(row[0], 1e4), number(row[1], 1e4), number(row[2], 1e4)});
    });
}

Json fillOf(const ColorTrack& color, PropertyWriter& property)
{
    return {{"ty", "fl"},
            {"c", colorOf(color.rgb, property)},
            {"o", property(color.opacity, 100, 100)},
            {"r", 1}};
}

Json gradientOf(const Drawing& drawing, const ListTrack& colors, PropertyWriter& property)
{
    const auto& line = drawing.gradientLine;
    const auto endOf = [&property](const ListTrack& ends, std::size_t first) {
        return property(ends.track, [&](const Keyframe& key) {
            return pair({ends.rowAt(key)[first], ends.rowAt(key)[first + 1]}, 1e3);
        });
    };
    const auto stopsAt = [&colors](const Keyframe& key) {
        const std::vector<double>& c = colors.rowAt(key);
        Json stops; // The colours, and then the opacities, each after its offset.
        for (const double value : {0.0, c[0], c[1], c[2], 1.0, c[4], c[5], c[6], 0.0, c[3], 1.0, c[7]})
            stops.push_back(number(value, 1e4));
        return stops;
    };
    return {{"ty", "gf"},
            {"t", line ? Linear : Radial},
            {"s", line ? endOf(*line, 0) : fixed(pair({}))},
            {"e", line ? endOf(*line, 2)
                       : property(drawing.gradientRadius,
                                  [](const Keyframe& key) { return pair({key.value, 0}); })},
            {"h", fixed(0)},
            {"a", fixed(0)},
            {"g", {{"p", 2}, {"k", property(colors.track, stopsAt)}}},
            {"o", fixed(100)},
            {"r", 1}};
}

/// Lottie's own ellipse or rectangle, which is shorter than its path, or else null. Those start elsewhere on
/// the outline, so they do not serve for dashes or a trim.
Json primitiveOf(const Figure& figure, const Drawing& drawing)
{
    const auto* rectangle = figure.look().as<shape::Rectangle>();
    if (!(rectangle || figure.look().as<shape::Circle>()) || !drawing.points.isConstant()
        || drawing.outline != figure.outline() || drawing.isTrimmed() || drawing.isDashed())
        return nullptr;
    const QRectF box = drawing.outline.controlPointRect();
    Json shape{{"ty", rectangle ? "rc" : "el"},
               {"d", 1},
               {"p", fixed(pair(box.center()))},
               {"s", fixed(pair({box.width(), box.height()}))}};
    if (rectangle)
        shape["r"] = fixed(number(std::min({rectangle->cornerRadius, box.width() / 2, box.height() / 2})));
    return Json::array({std::move(shape)});
}

/// The shapes, followed by the drawing's trim and its stroke.
Json stroked(Json items, const Drawing& drawing, PropertyWriter& property)
{
    if (drawing.isTrimmed())
        items.push_back({{"ty", "tm"},
                         {"s", fixed(0)},
                         {"e", property(drawing.drawn, 100)},
                         {"o", property(drawing.drawnFrom, 360)},
                         {"m", 1}});
    if (drawing.stroke)
        items.push_back({{"ty", "st"},
                         {"c", colorOf(drawing.stroke->rgb, property)},
                         {"o", property(drawing.stroke->opacity, 100, 100)},
                         {"w", property(drawing.strokeWidth)},
                         {"lc", drawing.hasRoundCaps ? Round : Flat},
                         {"lj", RoundJoin}});
    if (drawing.stroke && drawing.isDashed())
        items.back()["d"] = {{{"n", "d"}, {"nm", "dash"}, {"v", property(drawing.dash)}},
                             {{"n", "g"}, {"nm", "gap"}, {"v", property(drawing.gap)}},
                             {{"n", "o"}, {"nm", "offset"}, {"v", property(drawing.dashOffset)}}};
    return items;
}

/// What a fill and a stroke both say of their colour or gradient. The type comes first.
Json paintOf(const QBrush& brush, bool isStroke, Color tint, bool asSilhouette)
{
    const auto rgbOf = [=](const QColor& own) {
        const QColor color = asSilhouette ? QColor(Qt::white) : own;
        return Json::array({number(color.redF() * tint.red / 255.0, 1e3),
                            number(color.greenF() * tint.green / 255.0, 1e3),
                            number(color.blueF() * tint.blue / 255.0, 1e3)});
    };
    const QGradient* gradient = brush.gradient();
    if (!gradient)
        return {{"ty", isStroke ? "st" : "fl"},
                {"c", fixed(rgbOf(brush.color()))},
                {"o", fixed(number(100.0 * brush.color().alphaF(), 10))}};
    Json stops;
    for (const auto& [offset, color] : gradient->stops()) {
        stops.push_back(number(offset, 1e4));
        for (const Json& channel : rgbOf(color))
            stops.push_back(channel);
    }
    for (const auto& [offset, color] : gradient->stops())
        stops.insert(stops.end(), {number(offset, 1e4), number(color.alphaF(), 1e3)});
    const bool isLinear = gradient->type() == QGradient::LinearGradient;
    QLineF line;
    QLineF toFocus;
    if (isLinear) {
        const auto& linear = *static_cast<const QLinearGradient*>(gradient);
        line = {linear.start(), linear.finalStop()};
    } else {
        const auto& radial = *static_cast<const QRadialGradient*>(gradient);
        line = {radial.center(), radial.center() + QPointF(radial.radius(), 0)};
        toFocus = {radial.center(), radial.focalPoint()};
    }
    return {{"ty", isStroke ? "gs" : "gf"},
            {"t", isLinear ? Linear : Radial},
            {"s", fixed(pair(line.p1(), 1e3))},
            {"e", fixed(pair(line.p2(), 1e3))},
            {"h", fixed(number(100 * toFocus.length() / std::max(line.length(), 1e-6), 100))},
            {"a", fixed(number(-toFocus.angle(), 100))},
            {"g", {{"p", gradient->stops().size()}, {"k", fixed(std::move(stops))}}},
            {"o", fixed(100)}};
}

} // namespace

Json artShapes(const VectorArt& art, Color tint, bool asSilhouette, double magnification,
               PropertyWriter& property)
{
    Json shapes = Json::array();
    for (const VectorShape& shape : art | std::views::reverse) {
        const QPen& pen = shape.pen;
        Json paint = paintOf(shape.brush, pen.style() != Qt::NoPen, tint, asSilhouette);
        if (pen.style() == Qt::NoPen) {
            paint["r"] = shape.path.fillRule() == Qt::WindingFill ? 1 : 2;
        } else {
            paint["w"] = fixed(number(pen.widthF(), 1e3));
            paint["lc"] = std::map<Qt::PenCapStyle, LineEnd>{
                {Qt::FlatCap, Flat},
                {Qt::RoundCap, Round},
                {Qt::SquareCap,
                 Square}}.at(pen.capStyle());
            paint["lj"] = std::map<Qt::PenJoinStyle, LineJoin>{
                {Qt::SvgMiterJoin, Mitre},
                {Qt::RoundJoin, RoundJoin},
                {Qt::BevelJoin,
                 Bevel}}.at(pen.joinStyle());
            paint["ml"] = number(pen.miterLimit(), 100);
        }
        // Hundredths of a pixel do for art until it is 25 times its size.
        Json items = shapesOf({shape.path}, magnification / 6, property);
        items.push_back(std::move(paint));
        shapes.push_back(group(std::move(items), shape.squash, shape.turn));
    }
    return shapes;
}

// Earlier items are drawn on top.
Json figureShapes(const Layer& layer, PropertyWriter& property)
{
    Drawing drawing = layer.drawing();
    Json shapes = Json::array();
    if (drawing.stroke && layer.isDistorted && drawing.points.isConstant() && drawing.strokeWidth.isConstant()
        && !drawing.isTrimmed() && !drawing.isDashed()) {
        // rlottie gives a stroke one width all round, however unevenly it is scaled.
        const QPen pen(Qt::black, drawing.strokeWidth.first(), Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        Json border =
            shapesOf({QPainterPathStroker(pen).createStroke(drawing.outline)}, layer.magnification, property);
        border.push_back(fillOf(*drawing.stroke, property));
        shapes.push_back(group(std::move(border)));
        drawing.stroke.reset();
    }
    if (drawing.isTrimmed() && (drawing.fill || drawing.gradient)) { // A trim would cut the fill too.
        shapes.push_back(group(stroked(shapesOf(drawing, layer.magnification, property), drawing, property)));
        drawing.stroke.reset();
        drawing.drawn = Track::constant(1);
    }
    const Json primitive = primitiveOf(*layer.figure, drawing);
    Json items = stroked(primitive.is_null() ? shapesOf(drawing, layer.magnification, property) : primitive,
                         drawing, property);
    if (drawing.gradient)
        items.push_back(gradientOf(drawing, *drawing.gradient, property));
    else if (drawing.fill)
        items.push_back(fillOf(*drawing.fill, property));
    shapes.push_back(group(std::move(items)));
    return shapes;
}

Json trailShapes(const TrailLeg& leg, double zoom, PropertyWriter& property)
{
    const Json line = shapesOf({leg.line}, zoom, property);
    const auto edge = [&, steps = leg.length * zoom > 1000 ? 1e3 : 100](const Track& track) {
        return property(track, [steps](const Keyframe& key) { return number(100 * key.value, steps); }, true);
    };
    Json shapes = Json::array();
    for (const TrailBand& band : leg.bands) {
        Json items = line;
        if (!band.isWhole())
            items.push_back(
                {{"ty", "tm"}, {"s", edge(band.from)}, {"e", edge(band.to)}, {"o", fixed(0)}, {"m", 1}});
        items.push_back({{"ty", "st"},
                         {"c", colorOf(leg.color, property)},
                         {"o", fixed(number(100 * band.strength, 10))},
                         {"w", property(band.width, 1, zoom > 4 ? 1e5 : 100)},
                         {"lc", Flat},
                         {"lj", RoundJoin}});
        shapes.push_back(group(std::move(items)));
    }
    return shapes;
}

} // namespace epicycle::lottie
