#include "export/lottie/lottie.h"

#include "export/formats.h"
#include "export/lottie/lottie_looks.h"
#include "export/lottie/lottie_shapes.h"
#include "export/vector/joint_tree.h"
#include "render/qt_conversions.h"

#include <QBuffer>
#include <QtMath>
#include <nlohmann/json.hpp>

namespace epicycle {
namespace {

using namespace lottie;

enum LayerType : std::uint8_t { PrecompLayer = 0, ImageLayer = 2, NullLayer = 3, ShapeLayer = 4 };

// lottie-web ignores Lottie's Add, which is 16, and Screen is the nearest that it has.
constexpr int screenMode = 2;

bool isShared(const Layer& layer)
{
    return !layer.figure || layer.motion || layer.sharedFade != noIndex;
}

/// For each joint, the layer that can take its transform, so that it needs no null layer.
std::vector<const Layer*> hostsOf(const Storyboard& board, std::int64_t frameCount)
{
    std::vector<int> users(board.joints.size());
    for (const Joint& joint : board.joints) {
        if (joint.parent != noIndex)
            ++users[joint.parent];
    }
    for (const Layer& layer : board.layers)
        ++users[layer.joint];
    std::vector<const Layer*> hosts(board.joints.size());
    for (const Layer& layer : board.layers) {
        // An anchor would move its children too.
        const bool canBeParent = !isShared(layer) && layer.firstFrame == 0 && layer.endFrame == frameCount;
        const bool isPicture = layer.figure && layer.figure->isPicture();
        if (layer.joint != JointTree::stage && !isPicture && (users[layer.joint] == 1 || canBeParent))
            hosts[layer.joint] = &layer;
    }
    return hosts;
}

class LottieWriter {
public:
    explicit LottieWriter(ExportJob& job)
        : m_job(job)
        , m_framing(job.framing())
        , m_board(makeStoryboard(job, VectorFormat::Lottie))
        , m_hosts(hostsOf(m_board, m_framing.frameCount))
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

            {"markers",
             markers()}}.dump();
        header.pop_back();
        bool isFirst = true;
        const auto putItem = [&](const Json& item) {
            put((std::exchange(isFirst, false) ? "\n" : ",\n") + item.dump());
        };
        m_job.beginPhase(1);
        put(header + R"(,"assets":[)");
        std::ranges::for_each(embedImages(), putItem);
        for (const Layer& layer : m_board.layers) {
            m_job.stopIfCancelled();
            if (isShared(layer)
                && m_precompIds
                       .try_emplace(precompKeyOf(layer), "part_" + std::to_string(m_precompIds.size()))
                       .second)
                putItem(sharedPrecomp(layer));
        }
        put(R"(],"layers":[)");
        isFirst = true;
        const std::int64_t count = std::ssize(m_board.layers);
        for (std::int64_t i = 0; i < count; ++i) {
            const Layer& layer = m_board.layers[count - 1 - i];
            putItem(paintedLayer(layer, std::ssize(m_board.joints) + i, m_hosts[layer.joint] == &layer));
            m_job.advance(i + 1, count);
        }
        for (JointIndex i = 0; i < std::ssize(m_board.joints); ++i) {
            m_job.stopIfCancelled();
            if (!m_hosts[i])
                putItem(jointLayer(i));
        }
        put("\n]}\n");
        if (!m_property.eases().areDistinct())
            m_job.warn(ExportJob::tr("there are so many eases that lottie-android may take one for another; "
                                     "more tolerance gives fewer"));
    }

private:
    using AssetKey = std::tuple<quint64, int, Color>; ///< The figure, its flipbook frame and its tint.

    using PrecompKey = std::tuple<const TrailLeg*, const SharedMotion*, int>;

    struct Asset {
        double magnification = 0;
        std::string id;
        QSize size;
    };

    /// A marker with a length is a segment, which a player can play by name.
    Json markers() const
    {
        Json list = Json::array();
        if (const std::int64_t intro = m_framing.introFrames; intro > 0) {
            list.push_back({{"cm", "intro"}, {"tm", 0}, {"dr", intro}});
            list.push_back({{"cm", "loop"}, {"tm", intro}, {"dr", m_framing.frameCount - intro}});
        }
        for (const Marker& event : m_job.request().events(m_job.scene().animation()))
            list.push_back({{"cm", event.name}, {"tm", number(event.time * m_framing.fps, 1e3)}, {"dr", 0}});
        return list;
    }

    /// What has its default is left out.
    Json transform(const Joint& joint, const Track& opacity)
    {
        const auto scale = [&joint](const Keyframe& key) { return pair(toQt(joint.scaleAtKey(key) * 100)); };
        Json result = Json::object();
        const auto position = [&joint](const Keyframe& key) {
            return pair({key.value, joint.y.at(key.time)});
        };
        if (!joint.movesInStep())
            result["p"] = {{"s", true}, {"x", m_property(joint.x)}, {"y", m_property(joint.y)}};
        else if (joint.x != Track{} || joint.y != Track{})
            result["p"] = m_property(joint.x, position);
        if (const Json size = m_property(joint.scaleKeys(), scale); size != fixed(pair({100, 100})))
            result["s"] = size;
        if (joint.rotation != Track{})
            result["r"] = m_property(joint.rotation);
        if (opacity != Track::constant(1))
            result["o"] = m_property(opacity, 100);
        return result;
    }

    Json layerOf(LayerType type, std::int64_t index, const Layer& layer, const Joint& within)
    {
        const std::string name =
            layer.instance != noIndex ? m_job.scene().nodeOf(layer.instance).displayName() : "Stage";
        Json result{{"ddd", 0},
                    {"ty", type},
                    {"ind", index + 1},
                    {"nm", name},
                    {"st", 0},
                    {"ip", layer.firstFrame},
                    {"op", layer.endFrame}};
        if (layer.joint != noIndex)
            result["parent"] = layer.joint + 1;
        if (layer.figure && layer.figure->look().blend != Look::Blend::Normal)
            result["bm"] = screenMode;
        result["ks"] = transform(within, layer.opacity);
        return result;
    }

    Json jointLayer(JointIndex index)
    {
        const Joint& joint = m_board.joints[index];
        return layerOf(NullLayer, index, {joint.instance, joint.parent, 0, m_framing.frameCount}, joint);
    }

    static PrecompKey precompKeyOf(const Layer& layer)
    {
        return {layer.trail.leg.get(), layer.motion.get(), layer.sharedFade};
    }

    /// A precomposition is cut off at its edges.
    static QRect boxOf(const Layer& layer)
    {
        if (!layer.figure)
            return QRectF({}, layer.trail.leg->box).toAlignedRect();
        const double reach = layer.motion ? layer.motion->reach : 0;
        return (layer.motion ? QRectF(-reach, -reach, 2 * reach, 2 * reach) : layer.figure->bounds())
            .adjusted(-2, -2, 2, 2)
            .toAlignedRect();
    }

    Json sharedPrecomp(const Layer& layer)
    {
        const TrailLeg* leg = layer.trail.leg.get();
        Layer inner{.instance = layer.instance, .endFrame = m_framing.frameCount};
        if (leg)
            inner.endFrame = framesBefore(std::max(leg->ends() + leg->lingers, 0.0), m_framing.fps) + 1;
        std::vector<Joint> joints = layer.motion ? layer.motion->joints : std::vector<Joint>(1);
        joints.front().x = joints.front().x.scaled(1, -boxOf(layer).x());
        joints.front().y = joints.front().y.scaled(1, -boxOf(layer).y());
        Json layers;
        for (; inner.joint + 2 < std::ssize(joints); ++inner.joint)
            layers.push_back(layerOf(NullLayer, inner.joint + 1, inner, joints[inner.joint + 1]));
        if (layer.sharedFade != noIndex)
            inner.opacity = layer.opacity;
        layers.push_back(layerOf(ShapeLayer, inner.joint + 1, inner, joints.back()));
        layers.back()["shapes"] =
            leg ? trailShapes(*leg, m_framing.zoom(), m_property) : figureShapes(layer, m_property);
        return {{"id", m_precompIds.at(precompKeyOf(layer))}, {"layers", std::move(layers)}};
    }

    Json paintedLayer(Layer layer, std::int64_t index, bool isHost)
    {
        if (layer.figure && layer.figure->isPicture())
            return pictureLayer(layer, index);
        warnOfFadedStroke(layer);
        Joint within;
        if (isHost) {
            index = layer.joint;
            within = m_board.joints[index];
            layer.joint = within.parent;
        }
        const auto id = m_precompIds.find(precompKeyOf(layer));
        if (layer.sharedFade != noIndex)
            layer.opacity = Track::constant(1);
        Json result = layerOf(id == m_precompIds.end() ? ShapeLayer : PrecompLayer, index, layer, within);
        if (id == m_precompIds.end()) {
            result["shapes"] = figureShapes(layer, m_property);
            return result;
        }
        const QRect box = boxOf(layer);
        result.update({{"refId", id->second}, {"w", box.width()}, {"h", box.height()}});
        if (layer.figure)
            result["ks"]["a"] = fixed(pair(-box.topLeft()));
        else
            result["st"] = std::llround(layer.trail.starts.front() * m_framing.fps);
        return result;
    }

    Json pictureLayer(const Layer& layer, std::int64_t index)
    {
        const Asset& asset = m_assets.at(assetKeyOf(layer));
        const QRectF& box = layer.figure->bounds();
        const bool isArt = lottieArtOf(*layer.figure, tintOf(layer)) != nullptr;
        const QSizeF size = isArt ? box.size() : QSizeF(asset.size);
        Json result = layerOf(isArt ? PrecompLayer : ImageLayer, index, layer,
                              {.x = Track::constant(box.x()),
                               .y = Track::constant(box.y()),
                               .scaleX = Track::constant(box.width() / size.width()),
                               .scaleY = Track::constant(box.height() / size.height())});
        if (isArt)
            result.update({{"w", qCeil(size.width())}, {"h", qCeil(size.height())}});
        result["refId"] = asset.id;
        return result;
    }

    void warnOfFadedStroke(const Layer& layer)
    {
        const auto isPartial = [](const Keyframe& key) {
            return key.curve != Keyframe::Curve::Hold || (key.value > 0 && key.value < 1);
        };
        if (layer.figure && layer.figure->hasStroke() && layer.opacity != Track::constant(1)
            && std::ranges::any_of(layer.opacity.keys, isPartial))
            warn(layer, ExportJob::tr("some Lottie players fade a fill and its stroke one by one, so that "
                                      "the fill shows through"));
    }

    /// Its first, since few players can tint an image.
    static Color tintOf(const Layer& layer)
    {
        if (!layer.keyed || !layer.keyed->fill)
            return layer.paint.fill;
        const std::vector<double>& rgb = layer.keyed->fill->rgb.first();
        return colorOf({255 * rgb[0], 255 * rgb[1], 255 * rgb[2], 255 * layer.keyed->fill->opacity.first()});
    }

    static AssetKey assetKeyOf(const Layer& layer)
    {
        return {layer.figure->serial(), layer.flipbookFrame, tintOf(layer)};
    }

    Json embedImages()
    {
        std::vector<const Layer*> layers;
        for (const Layer& layer : m_board.layers) {
            if (!layer.figure || !layer.figure->isPicture())
                continue;
            layers.push_back(&layer);
            if (layer.keyed && layer.keyed->fill
                && !(layer.keyed->fill->rgb.isConstant() && layer.keyed->fill->opacity.isConstant()))
                warn(layer,
                     ExportJob::tr("few Lottie players can tint an image, so the keys on \"%1\" are left "
                                   "out, and it keeps its first tint")
                         .arg(layer.figure->role() == Figure::Role::Glow ? "look.glowColor" : "look.tint"));
            double& most = m_assets[assetKeyOf(layer)].magnification;
            most = std::max(most, layer.magnification);
        }
        Json assets = Json::array();
        for (const Layer* layer : layers) {
            m_job.stopIfCancelled();
            Asset& asset = m_assets.at(assetKeyOf(*layer));
            if (!asset.id.empty())
                continue;
            asset.id = "image_" + std::to_string(assets.size());
            if (const VectorArt* art = lottieArtOf(*layer->figure, tintOf(*layer))) {
                assets.push_back(precomp(asset, *art, *layer));
                continue;
            }
            asset.size = embeddedSize(*layer->figure, layer->figure->isPixelArt(), asset.magnification);
            assets.push_back(
                {{"id", asset.id},
                 {"w", asset.size.width()},
                 {"h", asset.size.height()},
                 {"u", ""},
                 {"p",
                  pngDataUrl(*layer->figure, layer->flipbookFrame, asset.size, tintOf(*layer)).toStdString()},
                 {"e", 1}});
        }
        return assets;
    }

    Json precomp(const Asset& asset, const VectorArt& art, const Layer& layer)
    {
        const Layer whole{.endFrame = m_framing.frameCount};
        Json shapes = layerOf(ShapeLayer, 0, whole, {});
        shapes["shapes"] =
            artShapes(art, tintOf(layer), layer.figure->isSilhouette(), asset.magnification, m_property);
        // rlottie fades a precomposition as one only if it has several layers. Each time, that dims the whole
        // frame by a level, so one shape goes without.
        if (art.size() == 1)
            return {{"id", asset.id}, {"layers", Json::array({std::move(shapes)})}};
        const Json second{{"ddd", 0},
                          {"ty", NullLayer},
                          {"ind", 2},
                          {"st", 0},
                          {"ip", 0},
                          {"op", m_framing.frameCount},
                          {"ks", transform({}, whole.opacity)}};
        return {{"id", asset.id}, {"layers", Json::array({std::move(shapes), second})}};
    }

    void warn(const Layer& layer, const QString& message)
    {
        m_job.warn(message, m_job.scene().instances()[layer.instance].node);
    }

    ExportJob& m_job;
    const Framing& m_framing;
    Storyboard m_board;
    std::vector<const Layer*> m_hosts;
    std::map<PrecompKey, std::string> m_precompIds;
    PropertyWriter m_property{m_framing.fps};
    std::map<AssetKey, Asset> m_assets;
};

QStringList describe(const ExportRequest& request)
{
    if (request.framing().introFrames == 0)
        return {};
    return {ExportJob::tr("Have the player play the segment “intro” once, and then repeat “loop”.")};
}

void write(ExportJob& job)
{
    LottieWriter writer(job);
    job.staging().write(job.fileName(), [&writer](QIODevice& file) { writer.write(file); });
    job.commitFile();
}

} // namespace

QByteArray lottieOf(ExportJob& job)
{
    QBuffer text;
    text.open(QIODevice::WriteOnly);
    LottieWriter(job).write(text);
    return text.data();
}

const ExportFormat lottieFormat{.name = "lottie",
                                .label = QT_TRANSLATE_NOOP("Model", "Lottie"),
                                .ending = "json",
                                .write = write,
                                .describe = describe,
                                .warningsOfLook = lottieWarningsOf,
                                .hasKeyframes = true,
                                .hasEvents = true,
                                .hasIntro = true,
                                .mostFrames = mostFramesWithKeyframes};

} // namespace epicycle
