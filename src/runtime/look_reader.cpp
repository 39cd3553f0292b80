#include "runtime/look_reader.h"

#include "runtime/conversions.h"

namespace epicycle::runtime {

namespace {

static_assert(static_cast<std::size_t>(Animation::Look::Shape::Image) + 1 == std::variant_size_v<Shape>,
              "The public header lists the same shapes");

std::string_view textOf(const Scene& scene, Body body, std::string_view key, const std::string& own)
{
    const Instance& instance = scene.instances()[body];
    const Variations* variations = scene.variationsOf(instance.node);
    const Variations::Varied* varied = variations ? variations->find({Part::Look, key}) : nullptr;
    if (!varied)
        return own;
    const std::vector<Value>& values = varied->entries.back()->values;
    return std::get<std::string>(values[static_cast<std::size_t>(instance.placeInRing) % values.size()]);
}

} // namespace

LookReader::LookReader(const Scene& scene)
{
    for (const SharedNode& node : scene.project().nodes) {
        Entry& entry = m_entries.emplace_back(Entry{node->look, {}});
        entry.bare.unknown.clear();
        for (const Property<Look>& property : entry.bare.properties()) {
            if (property.kind == Kind::Text || property.kind == Kind::File)
                property.set(entry.bare, std::string());
        }
        if (auto* path = entry.bare.as<shape::Path>()) {
            for (const Anchor& point : std::exchange(path->points, {}))
                entry.path.push_back({outer(point.position), outer(point.in), outer(point.out)});
        }
    }
}

Look LookReader::valuesAt(const Scene& scene, Body body, double time) const
{
    const Instance& instance = scene.instances()[body];
    Look look = m_entries[instance.node].bare;
    if (const Variations* variations = scene.variationsOf(instance.node)) {
        for (const Variations::Varied& varied : variations->properties()) {
            const Keyable& target = varied.target;
            if (target.address.part == Part::Look && target.kind != Kind::Text && target.kind != Kind::File)
                look.properties()[target.index].set(look, variations->valueOf(target, instance.copy));
        }
    }
    if (const NodeKeys* keys = scene.keysOf(instance.node))
        keys->apply(look, scene.copyTime(body, time), Part::Look);
    return look;
}

Animation::Look LookReader::whole(const Look& values, const Scene& scene, Body body, double time) const
{
    Animation::Look look{.shape = static_cast<Animation::Look::Shape>(values.shape.index()),
                         .fill = outer(values.fill),
                         .stroke = outer(values.stroke),
                         .strokeWidth = values.strokeWidth,
                         .glowSize = values.glow.size,
                         .glowColor = outer(values.glow.color),
                         .glowOffset = outer(values.glow.offset),
                         .blend = static_cast<Animation::Look::Blend>(values.blend)};
    if (values.fillStyle != Look::FillStyle::Solid)
        look.edgeFill = outer(values.edgeFill);
    if (values.fillStyle == Look::FillStyle::Linear)
        look.gradientAngle = values.gradientAngle;
    const Look& inFile = scene.nodeOf(body).look;
    if (const auto* circle = values.as<shape::Circle>()) {
        look.radius = circle->radius;
    } else if (const auto* rectangle = values.as<shape::Rectangle>()) {
        look.width = rectangle->width;
        look.height = rectangle->height;
        look.cornerRadius = rectangle->cornerRadius;
    } else if (const auto* star = values.as<shape::Star>()) {
        look.radius = star->radius;
        look.points = star->points;
        look.innerRatio = star->innerRatio;
        look.cornerRadius = star->cornerRadius;
    } else if (const auto* ball = values.as<shape::SpikedBall>()) {
        look.radius = ball->radius;
        look.points = ball->spikes;
    } else if (const auto* arc = values.as<shape::Arc>()) {
        look.radius = arc->radius;
        look.sweep = arc->sweep;
        look.thickness = arc->thickness;
        look.roundCaps = arc->roundCaps;
    } else if (const auto* path = values.as<shape::Path>()) {
        const std::vector<Animation::Look::PathPoint>& points = m_entries[scene.instances()[body].node].path;
        look.path = points.data();
        look.points = static_cast<int>(points.size());
        look.closed = path->closed;
    } else if (const auto* text = values.as<shape::Text>()) {
        look.text = textOf(scene, body, "text", inFile.as<shape::Text>()->text);
        look.font = textOf(scene, body, "font", inFile.as<shape::Text>()->font);
        look.size = text->size;
        look.bold = text->bold;
        look.tracking = text->tracking;
        look.bend = text->bend;
    } else if (const auto* image = values.as<shape::Image>()) {
        look.source = textOf(scene, body, "source", inFile.as<shape::Image>()->source);
        look.fill = outer(image->tint);
        look.anchor = outer(image->anchor);
        look.pixelArt = image->pixelArt;
        look.silhouette = image->silhouette;
        look.frames = image->frames;
        look.columns = image->columnCount();
        look.frame = image->frameAt(scene.clock(body, time),
                                    image->frame && image->frames == 1 ? limits::pictureSide : image->frames);
        if (!image->frame)
            look.playedFor = scene.clock(body, time);
    }
    return look;
}

} // namespace epicycle::runtime
