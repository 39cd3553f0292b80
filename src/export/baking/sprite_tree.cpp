#include "export/baking/sprite_tree.h"

#include "export/baking/decoration_warnings.h"
#include "export/baking/source_text.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

constexpr Color clear{0, 0, 0, 0};
constexpr std::size_t mostNodes = 200'000;

/// Whether `vary`, or keys in any animation, change a colour of this part other than a glow's.
bool isRecoloured(const Node& node, Part part)
{
    const auto isColor = [part](const std::optional<Keyable>& target) {
        return target && target->address.part == part && target->kind == Kind::Color
               && target->address.key != "glowColor";
    };
    return node.hasAnywhere([&](const Action& action) { return isColor(targetOf(node, action)); })
           || std::ranges::any_of(
               node.vary, [&](const Vary& vary) { return isColor(findVariable(node, vary.property)); });
}

/// Keys can only scale a picture, so a glow is made as wide as any animation has it.
Look withWidestGlow(const Node& node, Look look)
{
    node.forEachActionList(0, [&](const std::vector<Action>& actions, std::size_t /*animation*/) {
        for (const Action& action : actions) {
            const auto target = targetOf(node, action);
            if (target && target->address == PropertyAddress{Part::Look, "glowOffset"})
                look.glow.offset = {1, 0};
            for (const Key& key : target && target->address == PropertyAddress{Part::Look, "glowSize"}
                                      ? std::span(action.as<Animate>()->keys)
                                      : std::span<const Key>())
                look.glow.size = std::max(look.glow.size, std::get<double>(key.value));
        }
    });
    return look;
}

class TreeMaker {
public:
    TreeMaker(NodeBaker& baker, PictureAtlas& atlas)
        : m_baker(baker)
        , m_job(baker.job())
        , m_scene(m_job.scene())
        , m_evaluator(m_job.drawListBuilder().evaluator())
        , m_atlas(atlas)
    {
    }

    std::vector<BakedNode> make()
    {
        std::vector<BakedNode> bodies = m_baker.bodies();
        // Links mostly lie behind all else, and there they need no z order.
        for (const BakedNode& body : bodies) {
            if (isShown(body.instance) && m_scene.nodeOf(body.instance).link.style != Link::Style::None)
                addLink(body);
        }
        std::vector<int> placeOf;
        for (BakedNode& body : bodies) {
            const InstanceIndex instance = body.instance;
            body.parent = body.parent == noIndex ? noIndex : placeOf[body.parent];
            body.add("opacity",
                     m_baker.trackOf(!m_scene.isStill(instance), opacityTolerance,
                                     [&](double time) { return m_evaluator.pose(instance, time).opacity; }),
                     1);
            placeOf.push_back(add(std::move(body)));
            if (isShown(instance))
                addLook(placeOf.back());
        }
        addZOrders();
        return std::move(m_nodes);
    }

private:
    /// One picture of a body or a link. The functions take the project's time.
    struct Layer {
        QString name;
        SharedFigure figure;
        Paint paint;
        bool isKeyed = false;
        double magnification = 1;
        std::function<Affine(double)> mapAt; ///< It may scale and shift the figure.
        std::function<Color(double)> tintAt;
    };

    NodeIndex nodeOf(InstanceIndex instance) const { return m_scene.instances()[instance].node; }
    bool isShown(InstanceIndex instance) const { return m_job.drawListBuilder().isShown(nodeOf(instance)); }

    int add(BakedNode node)
    {
        if (m_nodes.size() == mostNodes)
            throw ExportError(
                ExportJob::tr("there are too many bodies, beads and pictures; the limit for %1 is 200,000")
                    .arg(m_job.request().format->name));
        m_nodes.push_back(std::move(node));
        return static_cast<int>(m_nodes.size()) - 1;
    }

    BakedNode pictureOf(int parent, const Layer& layer)
    {
        const InstanceIndex instance = m_nodes[parent].instance;
        const bool isOfBody = m_nodes[parent].kind == BakedNode::Kind::Body;
        const Figure& figure = *layer.figure;
        const double tolerance =
            m_job.request().options.tolerance / 2 / std::clamp(layer.magnification, 1e-6, 1e9);
        const double reach = std::max(1.0, std::hypot(figure.bounds().width(), figure.bounds().height()) / 2);
        const auto follow = [&](Vec2 Affine::* column, double Vec2::* part, double lever) {
            return m_baker.trackOf(layer.isKeyed, tolerance / lever,
                                   [&](double time) { return (layer.mapAt(time).*column).*part; });
        };
        const Track scaleX = follow(&Affine::xAxis, &Vec2::x, reach);
        BakedNode node{
            .name = layer.name, .kind = BakedNode::Kind::Picture, .instance = instance, .parent = parent};
        node.add("x", follow(&Affine::origin, &Vec2::x, 1));
        node.add("y", follow(&Affine::origin, &Vec2::y, 1).scaled(-1));
        node.add("scaleX", scaleX, 1);
        node.add("scaleY", follow(&Affine::yAxis, &Vec2::y, reach), 1);
        node.add("opacity",
                 m_baker.trackOf(layer.isKeyed, opacityTolerance,
                                 [&](double time) { return layer.tintAt(time).alpha / 255.0; }),
                 1);
        m_baker.addTint(node, layer.isKeyed, layer.tintAt);
        const bool isFlipbook = isOfBody && figure.frameCount() > 1;
        const Track frames = m_baker.stepsOf(isFlipbook, [&](double time) {
            return isFlipbook ? figure.frameAt(m_scene.lookAt(instance, time), m_scene.clock(instance, time))
                              : 0;
        });
        node.add("frame", frames);
        std::set<int> shown;
        for (const Keyframe& key : frames.keys)
            shown.insert(static_cast<int>(key.value));
        const double largest = std::ranges::max(scaleX.keys, {}, &Keyframe::value).value;
        node.picture = m_atlas.add(layer.figure, layer.paint, layer.magnification * largest,
                                   isOfBody && m_baker.rig().extent(instance).isDistorted, shown);
        return node;
    }

    void addLook(int body)
    {
        const InstanceIndex instance = m_nodes[body].instance;
        const Node& node = m_scene.nodeOf(instance);
        warnOfDecorations(m_job, nodeOf(instance), {Link::Style::Line, Link::Style::Chain});
        const Look own = m_scene.lookOf(instance);
        SharedFigure figure = m_job.library().figure(node.look);
        if (!figure)
            return;
        if (!figure->mapTo(own))
            figure = m_job.library().figure(own);
        const bool isKeyed = m_scene.hasKeys(nodeOf(instance), Part::Look);
        const auto lookAt = [&](double time) { return m_scene.lookAt(instance, time); };
        Layer layer{.isKeyed = isKeyed, .magnification = m_baker.rig().extent(instance).magnification};
        if (const SharedFigure glow = m_job.library().figure(withWidestGlow(node, own))->glow()) {
            layer.name = "Glow";
            layer.figure = glow;
            layer.mapAt = [&](double time) {
                return Affine{.origin = figureToNode.map(lookAt(time).glow.offset)}
                       * glow->nearestMapTo(lookAt(time));
            };
            layer.tintAt = [&](double time) {
                return lookAt(time).glow.isDrawn() ? glow->paintOf(lookAt(time)).fill : Color{.alpha = 0};
            };
            add(pictureOf(body, layer));
            warnOfGlowKeys(instance, *glow);
        }
        layer.name = "Sprite";
        layer.figure = figure;
        layer.mapAt = [&](double time) { return figure->nearestMapTo(lookAt(time)); };
        // Where colours change, the fill and the stroke are each white, and tinted.
        const bool isTinted =
            figure->picture()
            || (isRecoloured(node, Part::Look) && !figure->hasGradient() && !figure->colorGlyphs());
        layer.paint = isTinted ? Paint{.stroke = clear} : figure->paintOf(own);
        layer.tintAt = [&](double time) { return isTinted ? figure->paintOf(lookAt(time)).fill : Color{}; };
        add(pictureOf(body, layer));
        if (isTinted && figure->hasStroke()) {
            layer.name = "Stroke";
            layer.paint = {.fill = clear, .stroke = {}};
            layer.tintAt = [&](double time) { return figure->paintOf(lookAt(time)).stroke; };
            add(pictureOf(body, layer));
        }
        if (isKeyed)
            warnOfKeys(instance, *figure, isTinted);
    }

    void warnOfGlowKeys(InstanceIndex instance, const Figure& glow)
    {
        const NodeKeys* keys = m_scene.keysOf(nodeOf(instance));
        if (glow.look().glow.size != m_scene.lookOf(instance).glow.size
            || (keys && keys->find({Part::Look, "glowSize"})))
            m_job.warn(ExportJob::tr("its glow is a picture at its widest, which keys on the size only "
                                     "scale; keys on its colour's alpha are exact"),
                       nodeOf(instance));
    }

    QStringList shapingKeys(NodeIndex node) const
    {
        QStringList names;
        for (const KeyChannel& channel : m_scene.keysOf(node)->channels(Part::Look)) {
            const std::string_view key = channel.target.address.key;
            if (channel.target.kind == Kind::Number && key != "frame" && !key.starts_with("glow"))
                names << '"' + QString::fromStdString(channel.target.address.text()) + '"';
        }
        return names;
    }

    void warnOfKeys(InstanceIndex instance, const Figure& figure, bool isTinted)
    {
        const Look own = m_scene.lookOf(instance);
        for (const double time : m_baker.rig().times(0, m_job.framing().frameCount)) {
            Look look = m_scene.lookAt(instance, m_job.framing().timeOf(0) + time);
            if (!isTinted && figure.paintOf(look) != figure.paintOf(own))
                m_job.warn(
                    ExportJob::tr(
                        "a gradient or an emoji cannot be tinted, so the keys on its colours are left out"),
                    nodeOf(instance));
            Look bare = figure.look();
            look.glow = bare.glow = {};
            if (!scaleBetween(bare, look))
                return m_job.warn(
                    ExportJob::tr("its look is a picture, which keys scale and cannot reshape, so those on "
                                  "%1 will look wrong; a sprite sheet has them exactly")
                        .arg(shapingKeys(nodeOf(instance)).join(", ")),
                    nodeOf(instance));
        }
    }

    void addLink(const BakedNode& body)
    {
        constexpr double lineLength = 256;
        const InstanceIndex instance = body.instance;
        const Link& link = m_scene.nodeOf(instance).link;
        const Rig::Arm arm = m_baker.rig().armOf(instance);
        const Joint& joint = arm.joint;
        BakedNode node{.name = body.name + " Link", .kind = BakedNode::Kind::Link, .instance = instance};
        node.add("x", joint.x);
        node.add("y", joint.y.scaled(-1));
        node.add("rotation", joint.rotation);
        node.add("opacity",
                 m_baker.trackOf(true, opacityTolerance,
                                 [&](double time) {
                                     return linkStart(m_evaluator, instance, time)
                                                ? m_evaluator.placement(instance, time).opacity
                                                : 0;
                                 }),
                 1);
        const int parent = add(std::move(node));

        const bool isLine = link.style == Link::Style::Line;
        const bool isTinted = isRecoloured(m_scene.nodeOf(instance), Part::Link);
        Link drawn = link;
        drawn.width = std::max(link.width, 1.0);
        const Look look = isLine
                              ? Look{.shape = shape::Rectangle{lineLength, drawn.width}, .fill = link.color}
                              : beadOf(drawn);
        const SharedFigure figure = m_job.library().figure(look);
        const double width = isLine ? drawn.width : figure->bounds().width();
        BakedNode picture = pictureOf(
            parent, {"Line", figure, isTinted ? Paint{} : figure->paintOf(look),
                     m_scene.hasKeys(nodeOf(instance), Part::Link), 1,
                     [&](double time) {
                         const double scale = m_scene.linkAt(instance, time).width / width;
                         return Affine{{scale, 0}, {0, scale}, {}};
                     },
                     [&](double time) { return isTinted ? m_scene.linkAt(instance, time).color : Color{}; }});
        const auto replace = [&picture](std::string_view name, const Track& track) {
            BakedNode::Property& property =
                *std::ranges::find(picture.properties, name, &BakedNode::Property::name);
            property = {property.name, track};
        };
        const int count = isLine ? 1 : link.beads;
        for (int bead = 1; bead <= count; ++bead) {
            replace("x", arm.length.scaled(bead / (count + 1.0)));
            if (isLine)
                replace("scaleX", arm.length.scaled(1 / lineLength));
            else
                picture.name = "Bead" + QString::number(bead);
            add(picture);
        }
    }

    // A picture goes up a level only where the tree's order would put it behind the one before, so levels
    // stay few.
    void addZOrders()
    {
        std::vector<std::pair<std::size_t, int>>
            pictures; // Each one's place in the draw order, and in the tree.
        for (int i = 0; i < std::ssize(m_nodes); ++i) {
            if (m_nodes[i].kind == BakedNode::Kind::Picture)
                pictures.emplace_back(0, i);
        }
        const std::vector<Track> tracks = m_baker.followDrawOrder([&](std::span<const InstanceIndex> order,
                                                                      double time) {
            const DrawSlots places(order);
            for (auto& [place, node] : pictures) {
                const InstanceIndex instance = m_nodes[node].instance;
                place = places.sortKeyOfBody(instance);
                if (const Step* circling = m_scene.circlingStep(instance, time);
                    m_nodes[m_nodes[node].parent].kind == BakedNode::Kind::Link)
                    place =
                        DrawSlots::sortKeyBefore(places.ofLink(instance, circling ? circling->pivot : noIndex,
                                                               m_evaluator.placement(instance, time).depth));
            }
            std::ranges::sort(pictures);
            std::vector<int> levels(m_nodes.size());
            for (std::size_t i = 1; i < pictures.size(); ++i)
                levels[pictures[i].second] =
                    levels[pictures[i - 1].second] + (pictures[i].second < pictures[i - 1].second ? 1 : 0);
            return levels;
        });
        for (const auto& [place, node] : pictures)
            m_nodes[node].add("zOrder", tracks[node]);
    }

    NodeBaker& m_baker;
    ExportJob& m_job;
    const Scene& m_scene;
    Evaluator& m_evaluator;
    PictureAtlas& m_atlas;
    std::vector<BakedNode> m_nodes;
};

} // namespace

SpriteTree SpriteTree::of(ExportJob& job, NodeBaker::Position position)
{
    SpriteTree tree;
    job.beginPhase(0.85);
    tree.animations = bakeAnimations(
        job, position, [&tree](NodeBaker& baker) { return TreeMaker(baker, tree.atlas).make(); });
    job.beginPhase(0.95);
    tree.texture = tree.atlas.render(job);
    return tree;
}

QStringList SpriteTree::paths(const std::function<QString(const QString&)>& safeName,
                              const QStringList& reserved) const
{
    Identifiers taken;
    for (const QString& name : reserved)
        taken.claim(name);
    QStringList result(std::ssize(nodes()));
    for (const auto kind : {BakedNode::Kind::Body, BakedNode::Kind::Link, BakedNode::Kind::Picture}) {
        for (qsizetype i = 0; i < result.size(); ++i) {
            if (const BakedNode& node = nodes()[i]; node.kind == kind)
                result[i] = taken.claim((node.parent == noIndex ? QString() : result[node.parent] + '/')
                                        + safeName(node.name));
        }
    }
    return result;
}

} // namespace epicycle
