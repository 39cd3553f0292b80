#include "export/vector/storyboard.h"

#include "export/vector/joint_tree.h"
#include "export/vector/route_pieces.h"
#include "export/vector/stacked_items.h"
#include "export/vector/stacker.h"
#include "render/decorations.h"
#include "render/image_formats/png_chunks.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// How much of a layer shows at a time, from 0 to 1.
using Share = std::function<double(double time)>;

using Item = StackedItem;

/// For the copies of a ring that blink together.
void shareFades(std::span<Layer> layers)
{
    constexpr std::size_t fewestKeys = 6;
    std::map<std::tuple<quint64, Paint, std::size_t>, Layer*> latest;
    int count = 0;
    for (Layer& layer : layers) {
        if (!layer.figure || layer.figure->isPicture() || layer.keyed
            || layer.opacity.keys.size() < fewestKeys)
            continue;
        Layer*& first = latest[{layer.figure->serial(), layer.paint, layer.opacity.keys.size()}];
        if (!first || first->opacity != layer.opacity || first->motion != layer.motion
            || first->isDistorted != layer.isDistorted || first->magnification < layer.magnification / 2) {
            first = &layer;
            continue;
        }
        if (first->sharedFade == noIndex)
            first->sharedFade = count++;
        layer.sharedFade = first->sharedFade;
    }
}

class Storyboarder {
public:
    Storyboarder(ExportJob& job, VectorFormat format)
        : m_job(job)
        , m_scene(job.scene())
        , m_framing(job.framing())
        , m_evaluator(job.drawListBuilder().evaluator())
        , m_items(listItems(job, format))
        , m_rig(job)
        , m_joints(job, m_rig)
    {
    }

    Storyboard make()
    {
        m_job.beginPhase(0.35);
        stackItems(m_job, m_items);
        m_job.beginPhase(0.9);
        for (std::int64_t i = 0; i < std::ssize(m_items); ++i) {
            addLayersOf(m_items[i]);
            m_job.advance(i + 1, std::ssize(m_items));
        }

        Storyboard board;
        if (m_framing.background.alpha > 0) {
            const shape::Rectangle picture{1.0 * m_framing.size.width(), 1.0 * m_framing.size.height()};
            const Vec2 centre{picture.width / 2, picture.height / 2};
            board.layers.push_back(
                {.joint = m_joints.add({.x = Track::constant(centre.x), .y = Track::constant(centre.y)}),
                 .endFrame = m_framing.frameCount,
                 .figure = m_job.library().figure({.shape = picture}),
                 .paint = {m_framing.background}});
        }
        for (auto& [place, layer] : m_layers)
            board.layers.push_back(std::move(layer));
        board.joints = m_joints.take();
        shareFades(board.layers);
        return board;
    }

private:
    /// Adds the layers at each level that the item visits, seen only while it is there, and as much as
    /// `share` says.
    void addAtEachLevel(const Item& item, std::span<const Layer> layers, const Share& share = {})
    {
        for (const auto& [level, runs] : item.framesAtLevel) {
            const Track opacity = opacityOf(item, runs, share);
            if (opacity == Track::constant(0))
                continue;
            for (Layer layer : layers) {
                layer.instance = item.instance;
                layer.firstFrame = runs.front().first;
                layer.endFrame = runs.back().end;
                layer.opacity = opacity;
                m_layers.emplace(Stacker::layerOf(level, item.rank, std::ssize(m_items)), std::move(layer));
            }
        }
    }

    Track opacityOf(const Item& item, std::span<const FrameRun> runs, const Share& share)
    {
        const auto times = m_rig.times(std::max<std::int64_t>(runs.front().first - 1, 0), runs.back().end);
        return reduceToKeyframes(times, opacityTolerance, [&](double time) {
            m_job.stopIfCancelled();
            const std::int64_t frame = std::min(
                static_cast<std::int64_t>((time + timeTolerance) * m_framing.fps), m_framing.frameCount - 1);
            const auto run = std::ranges::upper_bound(runs, frame, {}, &FrameRun::end);
            time += m_framing.timeOf(0);
            if (run == runs.end() || frame < run->first)
                return 0.0;
            const double shown = share ? share(time) : 1;
            if (shown == 0)
                return 0.0;
            if (item.kind == Item::Kind::Route)
                return routeOpacity(m_evaluator, item.instance, time, item.isRouteShared);
            // With its alpha on the layer, a trail is no darker where its strokes overlap.
            const double alpha =
                item.kind == Item::Kind::Trail ? m_scene.trailAt(item.instance, time).color.alpha / 255.0 : 1;
            return shown * alpha * m_evaluator.placement(item.instance, time).opacity;
        });
    }

    void addLayersOf(const Item& item)
    {
        if (item.kind == Item::Kind::Body)
            addBody(item);
        else if (item.kind == Item::Kind::Link)
            addLink(item);
        else if (item.kind == Item::Kind::Route)
            addRoute(item);
        else
            addTrail(item);
    }

    void addRoute(const Item& item)
    {
        const RoutePiece piece = RoutePiece::of(m_job, item.instance, item.routePiece, allTimes());
        const Layer layer{.joint = m_joints.add({JointTree::stage, item.instance, piece.x, piece.y}),
                          .figure = piece.figure,
                          .magnification = m_framing.zoom()};
        addForms(item, {layer}, piece.look, [&](double time) {
            return item.routePiece < routeLineOf(m_evaluator, item.instance, time).pieces.size();
        });
    }

    std::span<const double> allTimes() const { return m_rig.times(0, m_framing.frameCount); }
    bool hasKeys(const Item& item, Part part) const
    {
        return m_scene.hasKeys(m_scene.instances()[item.instance].node, part);
    }

    void addTrail(const Item& item)
    {
        const JointIndex joint =
            m_joints.add(Joint::of(item.trail.placement, JointTree::stage, item.instance));
        addAtEachLevel(item, std::array{Layer{.joint = joint, .trail = item.trail}});
    }

    /// `lookAt` takes the project's time.
    KeyedLook followKeys(const Figure& figure, const KeyedLook::LookAt& lookAt, double magnification) const
    {
        const auto fromStart = [this, lookAt](double time) {
            m_job.stopIfCancelled();
            return lookAt(m_framing.timeOf(0) + time);
        };
        return KeyedLook::of(figure, fromStart, allTimes(),
                             m_job.request().options.tolerance / 2 / std::clamp(magnification, 1e-6, 1e9));
    }

    /// Adds layers that differ only in their joints, in each form that their keys give them.
    void addForms(const Item& item, std::vector<Layer> layers, const KeyedLook& look, const Share& share)
    {
        for (Layer& layer : layers) {
            if (look.scale != Track::constant(1) || look.x != Track{} || look.y != Track{})
                layer.joint =
                    m_joints.add({layer.joint, item.instance, look.x, look.y, {}, look.scale, look.scale});
            layer.magnification *= std::ranges::max(look.scale.keys, {}, &Keyframe::value).value;
        }
        for (const KeyedLook::Form& form : look.forms) {
            for (Layer& layer : layers)
                layer.keyed = form.drawing;
            addAtEachLevel(item, layers, [&](double time) {
                return !form.isShown || form.isShown(time - m_framing.timeOf(0)) ? share(time) : 0;
            });
        }
    }

    void addBody(const Item& item)
    {
        const SharedFigure figure = m_job.library().figure(m_scene.lookOf(item.instance));
        if (!figure->isPicture() && !figure->glow() && !figure->colorGlyphs() && !hasKeys(item, Part::Look)
            && !m_scene.varies(m_scene.instances()[item.instance].node, Part::Look)) {
            const auto [joint, motion] = m_joints.sharedMotionOf(item.instance);
            return addFigure(item, joint, figure, motion);
        }
        const JointIndex joint = m_joints.jointOf(item.instance);
        addGlow(item, joint);
        addFigure(item, joint, figure);
        if (figure->colorGlyphs())
            addFigure(item, joint, figure->colorGlyphs());
    }

    /// Keys can only scale a picture, so it is made as it is when it is widest.
    void addGlow(const Item& item, JointIndex joint)
    {
        const auto times = hasKeys(item, Part::Look) ? allTimes() : allTimes().first(1);
        const auto lookAt = [&](double time) {
            return m_scene.lookAt(item.instance, m_framing.timeOf(0) + time);
        };
        const double widest = std::ranges::max(times, {}, [&](double time) {
            const Look look = lookAt(time);
            return std::tuple(look.glow.isDrawn() && !look.isBlank(), look.pattern.drawn(), look.glow.size,
                              epicycle::opacityOf(look));
        });
        const SharedFigure glow = m_job.library().figure(lookAt(widest))->glow();
        if (!glow)
            return;
        const double tolerance = m_job.request().options.tolerance / 2
                                 / std::clamp(m_rig.extent(item.instance).magnification, 1e-6, 1e9);
        const auto offset = [&](double Vec2::* part) {
            return reduceToKeyframes(times, tolerance, [&](double time) {
                return figureToNode.map(lookAt(time).glow.offset).*part;
            });
        };
        addFigure(item, m_joints.add({joint, item.instance, offset(&Vec2::x), offset(&Vec2::y)}), glow);
    }

    void addFigure(const Item& item, JointIndex joint, const SharedFigure& figure,
                   const std::shared_ptr<const SharedMotion>& motion = {})
    {
        // Every player can fade a layer, and few can tint one, so an effect's alpha goes on its layer.
        const bool isEffect = figure->role() != Figure::Role::Main;
        const auto shareAt = [&](double time) {
            const Look look = m_scene.lookAt(item.instance, time);
            const bool isGone =
                figure->role() == Figure::Role::Glow && (!look.glow.isDrawn() || look.isBlank());
            return isGone ? 0 : figure->paintOf(look).fill.alpha / 255.0;
        };
        const auto lookAt = [this, isEffect, instance = item.instance](double time) {
            Look look = m_scene.lookAt(instance, time);
            if (auto* image = look.as<shape::Image>(); image && isEffect)
                image->tint = {};
            if (isEffect)
                look.glow.color.alpha = look.fill.alpha = 255;
            return look;
        };
        const Rig::Extent& extent = m_rig.extent(item.instance);
        Layer layer{.joint = joint,
                    .motion = motion,
                    .figure = figure,
                    .paint = figure->paintOf(lookAt(m_framing.timeOf(0))),
                    .magnification = extent.magnification,
                    .isDistorted = extent.isDistorted};
        const auto frameAt = [&](double time) {
            return figure->frameCount() > 1
                       ? figure->frameAt(lookAt(time), m_scene.clock(item.instance, time))
                       : 0;
        };
        std::set<int> flipbookFrames;
        for (const double time : figure->frameCount() > 1 ? allTimes() : allTimes().first(1))
            flipbookFrames.insert(frameAt(m_framing.timeOf(0) + time));
        const KeyedLook look = hasKeys(item, Part::Look) ? followKeys(*figure, lookAt, extent.magnification)
                                                         : KeyedLook{.forms = {{}}};
        for (const int frame : flipbookFrames) {
            layer.flipbookFrame = frame;
            addForms(item, {layer}, look, [&](double time) {
                return frameAt(time) != frame ? 0 : isEffect ? shareAt(time) : 1;
            });
        }
    }

    void addLink(const Item& item)
    {
        constexpr double drawnLength = 100;
        const Link link = m_scene.linkAt(item.instance, m_framing.timeOf(0));
        const auto lookOf = [](const Link& at) {
            return at.style == Link::Style::Line
                       ? Look{.shape = shape::Rectangle{drawnLength, at.width}, .fill = at.color}
                       : beadOf(at);
        };
        Rig::Arm arm = m_rig.armOf(item.instance);
        arm.joint.parent = JointTree::stage;
        const JointIndex along = m_joints.add(arm.joint);
        const auto [figure, paint] = m_job.library().painted(lookOf(link));
        Layer part{.figure = figure, .paint = paint};
        Track beadScale = Track::constant(1);
        if (figure->look().as<shape::Image>()) {
            beadScale =
                reduceToKeyframes(allTimes(), m_job.request().options.tolerance / m_framing.zoom(),
                                  [&](double time) {
                                      return m_scene.linkAt(item.instance, m_framing.timeOf(0) + time).width;
                                  })
                    .scaled(1 / figure->bounds().width());
            part.magnification =
                m_framing.zoom() * std::ranges::max(beadScale.keys, {}, &Keyframe::value).value;
        }
        std::vector<Layer> layers;
        if (link.style == Link::Style::Line)
            layers.emplace_back(part).joint = m_joints.add({.parent = along,
                                                            .instance = item.instance,
                                                            .x = arm.length.scaled(0.5),
                                                            .scaleX = arm.length.scaled(1 / drawnLength)});
        for (int bead = 1; link.style == Link::Style::Chain && bead <= link.beads; ++bead)
            layers.emplace_back(part).joint = m_joints.add({along,
                                                            item.instance,
                                                            arm.length.scaled(bead / (link.beads + 1.0)),
                                                            {},
                                                            {},
                                                            beadScale,
                                                            beadScale});
        const auto lookAt = [this, lookOf, instance = item.instance](double time) {
            return lookOf(m_scene.linkAt(instance, time));
        };
        addForms(item, std::move(layers),
                 hasKeys(item, Part::Link) ? followKeys(*part.figure, lookAt, m_framing.zoom())
                                           : KeyedLook{.forms = {{}}},
                 [&](double time) { return linkStart(m_evaluator, item.instance, time).has_value(); });
    }

    ExportJob& m_job;
    const Scene& m_scene;
    const Framing& m_framing;
    Evaluator& m_evaluator;
    std::vector<Item> m_items; ///< Before the rig, which takes long, so that a refusal is quick.
    Rig m_rig;
    JointTree m_joints;
    std::multimap<std::int64_t, Layer> m_layers; ///< From back to front.
};

} // namespace

Storyboard makeStoryboard(ExportJob& job, VectorFormat format)
{
    job.beginPhase(0.15);
    return Storyboarder(job, format).make();
}

QSize embeddedSize(const Figure& figure, bool enlarged, double magnification)
{
    constexpr double longestEnlargedSide = 2048;
    const QSizeF size = figure.bounds().size();
    const double room = std::floor(longestEnlargedSide / std::max(size.width(), size.height()));
    double factor = std::max(1.0, std::min(std::ceil(2 * magnification), room));
    if (!figure.picture())
        factor = std::min(factor, figure.resolution());
    else if (!enlarged && !figure.picture()->isVector())
        factor = 1;
    return (size * factor).toSize().expandedTo({1, 1});
}

QString pngDataUrl(const Figure& figure, int flipbookFrame, QSize size, Color tint)
{
    return "data:image/png;base64,"
           + pngOf(figure.toImage({tint}, flipbookFrame, figure.bounds(), size)).toBase64();
}

} // namespace epicycle
