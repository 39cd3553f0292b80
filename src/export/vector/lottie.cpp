#include "export/formats.h"
#include "export/vector/lottie_eases.h"
#include "export/vector/storyboard.h"
#include "model/text.h"
#include "render/qt_conversions.h"

#include <nlohmann/json.hpp>

// The order of keys matters: rlottie reads a file in one pass, and needs "ty" and "ddd" first.
namespace epicycle {
namespace {

using Json = nlohmann::ordered_json;

enum LayerType : std::uint8_t { ImageLayer = 2, NullLayer = 3, ShapeLayer = 4 };
enum LineEnd : std::uint8_t { Flat = 1, Round = 2 };

constexpr double longestEnlargedSide = 2048;

Json number(double value, double steps = 1e6)
{
    value = std::round(value * steps) / steps;
    return value == std::trunc(value) && std::abs(value) < 1e9 ? Json(static_cast<int>(value)) : Json(value);
}

Json pair(QPointF point, double steps = 1e6)
{
    return Json::array({number(point.x(), steps), number(point.y(), steps)});
}

Json fixed(Json value)
{
    return {{"a", 0}, {"k", std::move(value)}};
}

Json channelsOf(const QColor& color)
{
    return Json::array({number(color.redF(), 1e4), number(color.greenF(), 1e4), number(color.blueF(), 1e4)});
}

Json opacityOf(const QColor& color)
{
    return fixed(number(100 * color.alphaF(), 100));
}

Json group(Json items)
{
    items.push_back({{"ty", "tr"},
                     {"a", fixed(pair({}))},
                     {"p", fixed(pair({}))},
                     {"s", fixed(pair({100, 100}))},
                     {"r", fixed(0)},
                     {"o", fixed(100)}});
    return {{"ty", "gr"}, {"it", std::move(items)}};
}

/// One shape for each subpath. Lottie gives each vertex its handles, as offsets.
Json shapesOf(const QPainterPath& path, double magnification)
{
    struct Vertex {
        QPointF point;
        QPointF in;
        QPointF out;
    };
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

    const double steps = magnification > 4 ? 1e5 : 100;
    Json shapes = Json::array();
    for (std::vector<Vertex>& vertices : subpaths) {
        const bool isClosed = vertices.size() > 2 && vertices.front().point == vertices.back().point;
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
        shapes.push_back({{"ty", "sh"}, {"ks", fixed(std::move(bezier))}});
    }
    return shapes;
}

Json fillOf(const QBrush& brush)
{
    if (!brush.gradient())
        return {
            {"ty", "fl"}, {"c", fixed(channelsOf(brush.color()))}, {"o", opacityOf(brush.color())}, {"r", 1}};
    const auto& gradient = static_cast<const QRadialGradient&>(*brush.gradient());
    Json stops; // The colours, and then the opacities.
    for (const auto& [offset, color] : gradient.stops()) {
        stops.push_back(number(offset));
        for (const Json& channel : channelsOf(color))
            stops.push_back(channel);
    }
    for (const auto& [offset, color] : gradient.stops()) {
        stops.push_back(number(offset));
        stops.push_back(number(color.alphaF(), 1e4));
    }
    return {{"ty", "gf"},
            {"t", 2},
            {"s", fixed(pair({}))},
            {"e", fixed(pair({gradient.radius(), 0}))},
            {"h", fixed(0)},
            {"a", fixed(0)},
            {"g", {{"p", gradient.stops().size()}, {"k", fixed(std::move(stops))}}},
            {"o", fixed(100)},
            {"r", 1}};
}

Json strokeOf(const QColor& color, Json opacity, Json width, LineEnd ends)
{
    return {{"ty", "st"},
            {"c", fixed(channelsOf(color))},
            {"o", std::move(opacity)},
            {"w", std::move(width)},
            {"lc", ends},
            {"lj", Round}};
}

class LottieWriter {
public:
    explicit LottieWriter(ExportJob& job)
        : m_job(job)
        , m_framing(job.framing())
        , m_board(makeStoryboard(job))
    {
    }

    void write(QIODevice& file)
    {
        // A layer at a time, since a large file takes many times its size as a tree.
        const auto put = [&file](const std::string& text) { file.write(text.data(), std::ssize(text)); };
        std::string header = Json{
            {"v", "5.7.0"},
            {"ver", 10000},
            {"nm", m_job.title().toStdString()},
            {"fr", m_framing.fps},
            {"ip", 0},
            {"op", m_framing.frameCount},
            {"w", m_framing.size.width()},
            {"h", m_framing.size.height()},
            {"ddd", 0},
            {"assets",
             embedImages()}}.dump();
        header.pop_back();
        put(header + R"(,"layers":[)");
        const std::int64_t count = std::ssize(m_board.layers);
        m_job.beginPhase(1);
        for (std::int64_t i = 0; i < count; ++i) {
            put('\n' + paintedLayer(m_board.layers[count - 1 - i], std::ssize(m_board.joints) + i).dump()
                + ',');
            m_job.advance(i + 1, count);
        }
        for (JointIndex i = 0; i < std::ssize(m_board.joints); ++i) {
            m_job.stopIfCancelled();
            put((i == 0 ? "\n" : ",\n") + jointLayer(i).dump());
        }
        put("\n]}\n");
        if (!m_eases.areDistinct())
            m_job.warn(ExportJob::tr("there are so many eases that lottie-android may take one for another; "
                                     "more tolerance gives fewer"));
    }

private:
    struct Asset {
        double magnification = 0;
        std::string id;
        QSize size;
    };

    Json property(const Track& track, const std::function<Json(const Keyframe&)>& valueOf) const
    {
        if (track.isConstant())
            return fixed(valueOf(track.keys.front()));
        Json keys;
        for (const Keyframe& key : track.keys) {
            const Json value = valueOf(key);
            Json entry{{"t", number(key.time * m_framing.fps, 1e5)},
                       {"s", value.is_array() ? value : Json::array({value})}};
            if (&key != &track.keys.back())
                addCurve(entry, key);
            keys.push_back(std::move(entry));
        }
        return {{"a", 1}, {"k", std::move(keys)}};
    }

    void addCurve(Json& entry, const Keyframe& key) const
    {
        if (key.curve == Keyframe::Curve::Hold) {
            entry["h"] = 1;
        } else if (key.curve == Keyframe::Curve::Linear) {
            entry["o"] = {{"x", 0}, {"y", 0}};
            entry["i"] = {{"x", 1}, {"y", 1}};
        } else {
            const auto [y1, y2] = m_eases.add({key.y1, key.y2});
            entry["o"] = {{"x", number(1.0 / 3)}, {"y", number(y1)}};
            entry["i"] = {{"x", number(2.0 / 3)}, {"y", number(y2)}};
            // rlottie takes unnamed curves that agree to two decimals for the same one.
            entry["n"] = exactText(y1) + '_' + exactText(y2);
        }
    }

    Json property(const Track& track, double factor = 1) const
    {
        return property(track, [factor](const Keyframe& key) { return number(key.value * factor); });
    }

    Json transform(const Joint& joint, const Track& opacity) const
    {
        const auto scale = [&joint](const Keyframe& key) { return pair(toQt(joint.scaleAtKey(key) * 100)); };
        return {{"a", fixed(pair({}))},
                {"p", joint.x.isConstant() && joint.y.isConstant()
                          ? fixed(pair({joint.x.first(), joint.y.first()}))
                          : Json{{"s", true}, {"x", property(joint.x)}, {"y", property(joint.y)}}},
                {"s", property(joint.scaleKeys(), scale)},
                {"r", property(joint.rotation)},
                {"o", property(opacity, 100)}};
    }

    Json layerOf(LayerType type, std::int64_t index, const Layer& layer, const Joint& within) const
    {
        const std::string name =
            layer.instance != noIndex ? m_job.scene().nodeOf(layer.instance).displayName() : "Stage";
        Json result{{"ddd", 0}, {"ty", type}, {"ind", index + 1},       {"nm", name},
                    {"sr", 1},  {"st", 0},    {"ip", layer.firstFrame}, {"op", layer.endFrame}};
        if (layer.joint != noIndex)
            result["parent"] = layer.joint + 1;
        result["ks"] = transform(within, layer.opacity);
        return result;
    }

    Json jointLayer(JointIndex index) const
    {
        const Joint& joint = m_board.joints[index];
        return layerOf(NullLayer, index, {joint.instance, joint.parent, 0, m_framing.frameCount}, joint);
    }

    Json paintedLayer(const Layer& layer, std::int64_t index)
    {
        if (!layer.figure || !layer.figure->picture()) {
            Json result = layerOf(ShapeLayer, index, layer, {});
            result["shapes"] = layer.figure ? figureShapes(layer) : trailShapes(layer);
            return result;
        }
        const Asset& asset = m_assets.at({layer.figure->serial(), layer.flipbookFrame});
        const QRectF& box = layer.figure->bounds();
        Json result = layerOf(ImageLayer, index, layer,
                              {.x = Track::constant(box.x()),
                               .y = Track::constant(box.y()),
                               .scaleX = Track::constant(box.width() / asset.size.width()),
                               .scaleY = Track::constant(box.height() / asset.size.height())});
        result["refId"] = asset.id;
        return result;
    }

    // Earlier items are drawn on top.
    Json figureShapes(const Layer& layer)
    {
        const Figure& figure = *layer.figure;
        const QPen pen = figure.pen(layer.paint);
        Json shapes = Json::array();
        Json items = shapesOf(figure.outline(), layer.magnification);
        if (pen.style() != Qt::NoPen && layer.isDistorted) {
            // rlottie gives a stroke one width all round, however unevenly it is scaled.
            Json border =
                shapesOf(QPainterPathStroker(pen).createStroke(figure.outline()), layer.magnification);
            border.push_back(fillOf(pen.color()));
            shapes.push_back(group(std::move(border)));
        } else if (pen.style() != Qt::NoPen) {
            items.push_back(
                strokeOf(pen.color(), opacityOf(pen.color()), fixed(number(pen.widthF())), Round));
        }
        items.push_back(fillOf(figure.brush(layer.paint)));
        shapes.push_back(group(std::move(items)));

        const auto isPartial = [](const Keyframe& key) {
            return key.curve != Keyframe::Curve::Hold || (key.value > 0 && key.value < 1);
        };
        if (pen.style() != Qt::NoPen && layer.opacity != Track::constant(1)
            && std::ranges::any_of(layer.opacity.keys, isPartial))
            warn(layer,
                 ExportJob::tr("some Lottie players fade a fill and its stroke one by one, so that the "
                               "fill shows through"));
        return shapes;
    }

    Json trailShapes(const Layer& layer) const
    {
        const Trail& trail = m_job.scene().nodeOf(layer.instance).trail;
        const QColor color = toQt(trail.color);
        Json shapes = Json::array();
        for (const Stroke& stroke : layer.strokes) {
            Json items = shapesOf(stroke.path(), m_framing.zoom());
            if (stroke.drawn != Track::constant(1))
                items.push_back({{"ty", "tm"},
                                 {"s", fixed(0)},
                                 {"e", property(stroke.drawn, 100)},
                                 {"o", fixed(0)},
                                 {"m", 1}});
            // Each has a paint of its own: under a shared one, rlottie forgets the trims that stand still.
            items.push_back(strokeOf(color, property(stroke.strength, 100),
                                     property(stroke.strength, trail.width), Flat));
            shapes.push_back(group(std::move(items)));
        }
        return shapes;
    }

    Json embedImages()
    {
        std::vector<const Layer*> layers;
        for (const Layer& layer : m_board.layers) {
            if (!layer.figure || !layer.figure->picture())
                continue;
            layers.push_back(&layer);
            double& most = m_assets[{layer.figure->serial(), layer.flipbookFrame}].magnification;
            most = std::max(most, layer.magnification);
        }
        Json assets = Json::array();
        for (const Layer* layer : layers) {
            m_job.stopIfCancelled();
            Asset& asset = m_assets.at({layer->figure->serial(), layer->flipbookFrame});
            asset.size = embeddedSize(*layer, asset.magnification);
            if (!asset.id.empty())
                continue;
            asset.id = "image_" + std::to_string(assets.size());
            assets.push_back(
                {{"id", asset.id},
                 {"w", asset.size.width()},
                 {"h", asset.size.height()},
                 {"u", ""},
                 {"p", pngDataUrl(*layer->figure, layer->flipbookFrame, asset.size).toStdString()},
                 {"e", 1}});
        }
        return assets;
    }

    QSize embeddedSize(const Layer& layer, double magnification)
    {
        const QSizeF size = layer.figure->bounds().size();
        const double room = std::floor(longestEnlargedSide / std::max(size.width(), size.height()));
        double factor = 1;
        if (const bool isVector = layer.figure->picture()->isVector();
            isVector || layer.figure->look().as<shape::Image>()->pixelArt) {
            factor = std::max(1.0, std::min(std::ceil(2 * magnification), room));
            warn(layer, isVector
                            ? ExportJob::tr("Lottie cannot hold an SVG image, so it is embedded as pixels")
                            : ExportJob::tr("Lottie players smooth images, so the pixel art is embedded "
                                            "enlarged to keep it sharp"));
        }
        return (size * factor).toSize().expandedTo({1, 1});
    }

    void warn(const Layer& layer, const QString& message)
    {
        m_job.warn(message, m_job.scene().instances()[layer.instance].node);
    }

    ExportJob& m_job;
    const Framing& m_framing;
    Storyboard m_board;
    mutable LottieEases m_eases;
    std::map<std::pair<quint64, int>, Asset> m_assets; ///< By figure and flipbook frame.
};

void write(ExportJob& job)
{
    LottieWriter writer(job);
    job.staging().write(job.fileName(), [&writer](QIODevice& file) { writer.write(file); });
    job.commitFile();
}

} // namespace

const ExportFormat lottieFormat{.name = "lottie",
                                .label = "Lottie",
                                .ending = "json",
                                .write = write,
                                .hasKeyframes = true,
                                .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
