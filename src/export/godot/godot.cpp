#include "export/baking/source_text.h"
#include "export/baking/sprite_tree.h"
#include "export/formats.h"
#include "export/godot/godot_tracks.h"
#include "export/godot/track_paths.h"
#include "render/qt_conversions.h"

#include <QRegularExpression>

namespace epicycle {
namespace {

constexpr auto playerName = "AnimationPlayer";
constexpr std::array otherEndings{"atlas.png"};
constexpr int highestZIndex = 4096;

QString without(const char* forbidden, QString name, const QString& fallback)
{
    name = name.simplified().replace(QRegularExpression(forbidden), "_");
    return name.isEmpty() ? fallback : name;
}

QString nodeName(const QString& name)
{
    return without(R"([\x00-\x1f"%./:@])", name, "Node");
}

class SceneWriter {
public:
    SceneWriter(ExportJob& job, const SpriteTree& tree)
        : m_job(job)
        , m_tree(tree)
        , m_paths(tree.paths(nodeName, {playerName}))
    {
    }

    QString text(const QString& textureName)
    {
        // The designer's own names are claimed before those of the loops.
        Identifiers names;
        names.claim("RESET");
        QStringList own;
        for (const BakedAnimation& animation : m_tree.animations)
            own << names.claim(without(R"([\x00-\x1f/:,\[])", animation.name, "animation"));
        addAnimation("RESET", {.nodes = m_tree.nodes()}, {0, 0});
        QString following;
        for (qsizetype i = 0; i < own.size(); ++i) {
            const BakedAnimation& animation = m_tree.animations[i];
            const QString loop = animation.loopFrom > 0 ? names.claim(own[i] + "_loop") : own[i];
            if (animation.loopFrom > 0) {
                addAnimation(own[i], animation, {0, animation.loopFrom});
                following += godotString("next/" + own[i]) + " = &" + godotString(loop) + '\n';
            }
            addAnimation(loop, animation, {animation.loopFrom, animation.duration});
        }
        QString nodes;
        for (std::size_t i = 0; i < m_tree.nodes().size(); ++i)
            nodes += nodeText(i);
        QString detours;
        for (const QString& name : m_trackPaths.detourNodes())
            detours += "\n[node name=\"" + name + "\" type=\"Node\" parent=\"AnimationPlayer\"]\n";
        return filledIn("godot/scene.tscn.in", {{"TEXTURE", godotString(textureName)},
                                                {"ANIMATIONS", m_animations},
                                                {"LIBRARY", m_library.join(",\n")},
                                                {"ROOT", godotString(nodeName(m_job.title()))},
                                                {"NODES", nodes},
                                                {"FIRST", godotString(own.front())},
                                                {"FOLLOWING", following}})
               + detours;
    }

private:
    /// One of a node's properties, as Godot has it.
    struct GodotProperty {
        const char* path;
        double factor = 1;
    };

    const PictureAtlas::Entry* pictureOf(const BakedNode& node) const
    {
        return node.picture == noIndex ? nullptr : &m_tree.atlas.entries()[node.picture];
    }

    GodotProperty godotPropertyOf(const BakedNode& node, std::string_view property) const
    {
        const Vec2 pixel = pictureOf(node) ? pictureOf(node)->pixel() : Vec2{1, 1};
        const std::map<std::string_view, GodotProperty> targets{{"x", {"position:x"}},
                                                                {"y", {"position:y", -1}},
                                                                {"rotation", {"rotation", toRadians(1)}},
                                                                {"scaleX", {"scale:x", pixel.x}},
                                                                {"scaleY", {"scale:y", pixel.y}},
                                                                {"opacity", {"modulate:a"}},
                                                                {"red", {"self_modulate:r"}},
                                                                {"green", {"self_modulate:g"}},
                                                                {"blue", {"self_modulate:b"}},
                                                                {"frame", {"region_rect"}},
                                                                {"zOrder", {"z_index"}}};
        return targets.at(property);
    }

    QString regionOf(const BakedNode& node, int frame) const
    {
        const QRect cell = pictureOf(node)->cells.at(frame);
        return QString::asprintf("Rect2(%d, %d, %d, %d)", cell.x(), cell.y(), cell.width(), cell.height());
    }

    QString zIndexOf(const BakedNode& node, int level) const
    {
        if (level > highestZIndex)
            m_job.warn(ExportJob::tr("Godot's z_index ends at 4,096, so it may be drawn in the wrong order"),
                       m_job.scene().instances()[node.instance].node);
        return QString::number(std::min(level, highestZIndex));
    }

    /// What never changes gets no track, so that a scene that inherits may set it.
    bool isAnimated(std::size_t node, std::size_t property) const
    {
        return std::ranges::any_of(m_tree.animations, [&](const BakedAnimation& animation) {
            const Track& track = animation.nodes[node].properties[property].track;
            return !track.isConstant()
                   || track.first() != m_tree.nodes()[node].properties[property].track.first();
        });
    }

    void addAnimation(const QString& name, const BakedAnimation& animation, TimeSpan span)
    {
        const QString id = "\"animation_" + QString::number(m_library.size()) + '"';
        const bool reachesEnd = span.to == animation.duration;
        m_library << '&' + godotString(name) + ": SubResource(" + id + ')';
        m_animations += "[sub_resource type=\"Animation\" id=" + id + "]\nresource_name = "
                        + godotString(name) + "\nlength = " + godotFloat(std::max(span.to - span.from, 0.001))
                        + (animation.loops && reachesEnd ? "\nloop_mode = 1\n" : "\n");
        int count = 0;
        const auto addTrack = [&](const QString& type, const QString& path, const QString& keys) {
            const QString track = "tracks/" + QString::number(count++);
            m_animations += track + "/type = \"" + type + "\"\n" + track + "/path = NodePath("
                            + godotString(path) + ")\n" + track + "/loop_wrap = false\n" + track
                            + "/keys = " + keys + '\n';
        };
        for (std::size_t i = 0; i < animation.nodes.size(); ++i) {
            m_job.stopIfCancelled();
            const BakedNode& node = animation.nodes[i];
            for (std::size_t k = 0; k < node.properties.size(); ++k) {
                if (!isAnimated(i, k))
                    continue;
                const std::string_view property = node.properties[k].name;
                const Track& track = node.properties[k].track;
                const GodotProperty target = godotPropertyOf(node, property);
                const QString path =
                    m_trackPaths.distinct(m_paths[static_cast<qsizetype>(i)] + ':' + target.path);
                const auto textOf = [&](int value) {
                    return property == "frame" ? regionOf(node, value) : zIndexOf(node, value);
                };
                if (property == "frame" || property == "zOrder")
                    addTrack("value", path, discreteKeys(track, span, textOf));
                else
                    addTrack("bezier", path, bezierKeys(track.scaled(target.factor), span));
            }
        }
        // Godot plays only one of the keys that a track has at one time.
        std::vector<std::vector<std::pair<double, QString>>> calls;
        for (const Marker& event : animation.events) {
            if (event.time < span.from || (event.time >= span.to && !reachesEnd))
                continue;
            const double time = event.time - span.from;
            auto track = std::ranges::find_if(
                calls, [time](const auto& keys) { return time - keys.back().first > 1e-3; });
            (track == calls.end() ? calls.emplace_back() : *track)
                .emplace_back(time, R"({"method": &"emit_signal", "args": [&"event", )"
                                        + godotString(toQt(event.name)) + "]}");
        }
        for (const auto& keys : calls)
            addTrack("method", playerName, timedValues(keys));
        m_animations += '\n';
    }

    QString nodeText(std::size_t index) const
    {
        const BakedNode& node = m_tree.nodes()[index];
        const PictureAtlas::Entry* picture = pictureOf(node);
        const auto first = [&node](std::string_view name, double unset) {
            const auto found = std::ranges::find(node.properties, name, &BakedNode::Property::name);
            return found == node.properties.end() ? unset : found->track.first();
        };
        QString text = "[node name=" + godotString(m_paths[static_cast<qsizetype>(index)].section('/', -1))
                       + (picture ? " type=\"Sprite2D\"" : " type=\"Node2D\"") + " parent="
                       + godotString(node.parent == noIndex ? "." : m_paths[node.parent]) + "]\n";
        const auto add = [&text](const QString& key, const QString& type, const std::vector<double>& numbers,
                                 double unset) {
            if (std::ranges::count(numbers, unset) == std::ssize(numbers))
                return;
            QStringList texts;
            std::ranges::transform(numbers, std::back_inserter(texts), godotFloat);
            text +=
                key + " = " + (type.isEmpty() ? texts.front() : type + '(' + texts.join(", ") + ')') + '\n';
        };
        const Vec2 pixel = picture ? picture->pixel() : Vec2{1, 1};
        add("position", "Vector2", {first("x", 0), -first("y", 0)}, 0);
        add("rotation", {}, {toRadians(first("rotation", 0))}, 0);
        add("scale", "Vector2", {first("scaleX", 1) * pixel.x, first("scaleY", 1) * pixel.y}, 1);
        add("modulate", "Color", {1, 1, 1, first("opacity", 1)}, 1);
        if (!picture)
            return text + '\n';
        add("self_modulate", "Color", {first("red", 1), first("green", 1), first("blue", 1), 1}, 1);
        add("offset", "Vector2", {picture->box.x() / pixel.x, picture->box.y() / pixel.y}, 0);
        if (first("zOrder", 0) > 0)
            text += "z_index = " + zIndexOf(node, static_cast<int>(first("zOrder", 0))) + '\n';
        if (picture->figure->look().blend != Look::Blend::Normal)
            text += "material = SubResource(\"add\")\n";
        return text + (picture->figure->isPixelArt() ? "texture_filter = 1" : "texture_filter = 2")
               + "\ntexture = ExtResource(\"atlas\")\ncentered = false\nregion_enabled = true\nregion_rect = "
               + regionOf(node, static_cast<int>(first("frame", 0))) + "\n\n";
    }

    ExportJob& m_job;
    const SpriteTree& m_tree;
    QStringList m_paths;
    TrackPaths m_trackPaths;
    QString m_animations;
    QStringList m_library;
};

void write(ExportJob& job)
{
    const SpriteTree tree = SpriteTree::of(job, NodeBaker::Position::Plain);
    const QString textureName = job.otherFileName(otherEndings[0]);
    job.commitFiles(
        {{textureName, tree.texture}, {job.fileName(), SceneWriter(job, tree).text(textureName).toUtf8()}});
}

QStringList describe(const ExportRequest& /*request*/)
{
    return {ExportJob::tr("A scene and its texture, for a folder of your Godot 4 project. Add collision "
                          "shapes in a scene that inherits from it, and they survive the next export.")};
}

QStringList warningsOfLook(const Node& node, const Figure& /*figure*/)
{
    return node.look.blend == Look::Blend::Screen
               ? QStringList{ExportJob::tr("Godot's sprites have no Screen, so it blends as Add")}
               : QStringList();
}

} // namespace

const ExportFormat godotFormat = gameFormat({.name = "godot",
                                             .label = QT_TRANSLATE_NOOP("Model", "Godot 4 scene"),
                                             .ending = "tscn",
                                             .write = write,
                                             .describe = describe,
                                             .warningsOfLook = warningsOfLook,
                                             .otherEndings = otherEndings,
                                             .isOwnOtherFile = PictureAtlas::isOwn});

} // namespace epicycle
