#include "export/vector/storyboard.h"

#include "export/vector/route_pieces.h"
#include "export/vector/stacker.h"
#include "model/text.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

#include <QBuffer>

namespace epicycle {
namespace {

constexpr double opacityTolerance = 1.0 / 255;

struct FrameRun {
    std::int64_t first = 0;
    std::int64_t end = 0;
};

/// Something with a place of its own in the draw order.
struct Item {
    enum class Kind : std::uint8_t { Route, Trail, Link, Body };

    Kind kind = Kind::Body;
    InstanceIndex instance = noIndex;
    TrailPiece trail;
    std::size_t routePiece = 0;
    bool isRouteShared = false;
    std::int64_t rank = 0; ///< In the first frame's order.
    std::map<int, std::vector<FrameRun>> framesAtLevel;
};

class Storyboarder {
public:
    explicit Storyboarder(ExportJob& job)
        : m_job(job)
        , m_scene(job.scene())
        , m_framing(job.framing())
        , m_drawListBuilder(job.drawListBuilder())
        , m_evaluator(m_drawListBuilder.evaluator())
        , m_items(listItems())
        , m_rig(job)
    {
    }

    Storyboard make()
    {
        m_job.beginPhase(0.35);
        stackItems();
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
                {.joint = m_rig.add({.x = Track::constant(centre.x), .y = Track::constant(centre.y)}),
                 .endFrame = m_framing.frameCount,
                 .figure = m_job.library().figure({.shape = picture}),
                 .paint = {m_framing.background}});
        }
        for (auto& [levelAndRank, layer] : m_layers)
            board.layers.push_back(std::move(layer));
        board.joints = m_rig.takeJoints();
        return board;
    }

private:
    // Items that share a place keep this order, which is the DrawListBuilder's.
    std::vector<Item> listItems() const
    {
        std::vector<Item> items;
        TrailAllowance left;
        for (NodeIndex node = 0; node < std::ssize(m_scene.project().nodes); ++node) {
            const Link& link = m_scene.node(node).link;
            const int count = m_drawListBuilder.isShown(node) ? m_scene.graph().instanceCount(node) : 0;
            if (link.style == Link::Style::Chain)
                left.strokes -= std::int64_t{link.beads} * count;
            const bool isRouteShared = sharesRoute(m_scene, node);
            for (int copy = 0; copy < count; ++copy) {
                const InstanceIndex instance = m_scene.firstInstance(node) + copy;
                const std::size_t pieces =
                    drawsRoute(m_scene, instance, isRouteShared) ? routePieceCount(m_job, instance) : 0;
                for (std::size_t piece = 0; piece < pieces; ++piece)
                    items.push_back({Item::Kind::Route, instance, {}, piece, isRouteShared});
                left.strokes -= static_cast<std::int64_t>(pieces);
                const TrailAllowance before = left;
                for (TrailPiece& piece : cutTrail(m_job, instance, left))
                    items.push_back({Item::Kind::Trail, instance, std::move(piece)});
                // Copies have like trails, so the first tells whether all will fit.
                const int alike = copy == 0 ? count : 1;
                if ((before.strokes - left.strokes) * alike > before.strokes
                    || (before.points - left.points) * alike > before.points)
                    throwTooManyStrokes(node);
                if (link.style != Link::Style::None && m_scene.circlingStep(instance, 0))
                    items.push_back({Item::Kind::Link, instance});
                if (m_drawListBuilder.figure(node))
                    items.push_back({Item::Kind::Body, instance});
            }
        }
        return items;
    }

    [[noreturn]] void throwTooManyStrokes(NodeIndex node) const
    {
        throw ExportError(ExportJob::tr("the trails and chains pass the limit for %1, which is %2 strokes "
                                        "and beads, and %3 points; use fewer copies or a shorter range")
                              .arg(m_job.request().format->name, toQt(countText(mostStrokesInFile)),
                                   toQt(countText(mostTrailPoints))),
                          {node, m_scene.node(node).id});
    }

    std::vector<Item*> itemsInOrder(double time, std::span<const Placement> placements,
                                    std::span<const InstanceIndex> order)
    {
        const DrawSlots places(order);
        std::vector<std::pair<std::size_t, Item*>> placed;
        placed.reserve(m_items.size());
        for (Item& item : m_items) {
            const Step* circling = m_scene.circlingStep(item.instance, time);
            const InstanceIndex pivot = circling ? circling->pivot : noIndex;
            // What goes before a place sorts ahead of the body at it.
            if (item.kind == Item::Kind::Route) {
                const RouteLine line = routeLineOf(m_evaluator, item.instance, time);
                const int side = item.routePiece < line.pieces.size() ? line.pieces[item.routePiece].side : 0;
                placed.emplace_back(2 * places.ofRoute(m_scene, item.instance, line.pivot, side), &item);
            } else if (item.kind == Item::Kind::Trail)
                placed.emplace_back(2 * places.ofTrail(item.instance, pivot, item.trail.side), &item);
            else if (item.kind == Item::Kind::Link)
                placed.emplace_back(2 * places.ofLink(item.instance, pivot, placements[item.instance].depth),
                                    &item);
            else
                placed.emplace_back(2 * places.ofBody(item.instance) + 1, &item);
        }
        std::ranges::sort(placed);
        std::vector<Item*> items(placed.size());
        std::ranges::transform(placed, items.begin(), [](const auto& entry) { return entry.second; });
        return items;
    }

    void stackItems()
    {
        DrawOrder drawOrder(m_job.request().scene);
        Stacker stacker(m_framing.size, m_items.size());
        for (std::int64_t frame = 0; frame < m_framing.frameCount; ++frame) {
            const double time = m_framing.timeOf(frame);
            const auto placements = m_evaluator.seek(time);
            std::vector<Item*> items = itemsInOrder(time, placements, drawOrder.at(time, placements));
            for (std::int64_t rank = 0; frame == 0 && rank < std::ssize(items); ++rank)
                items[rank]->rank = rank;
            std::erase_if(items, [&](const Item* item) {
                return item->kind == Item::Kind::Trail
                       && std::ranges::none_of(item->trail.strokes, showsIn({frame, frame + 1}));
            });

            const bool isReordered = !std::ranges::is_sorted(items, {}, &Item::rank);
            if (isReordered)
                stacker.beginFrame();
            for (Item* item : items) {
                m_job.stopIfCancelled();
                const int level =
                    isReordered ? stacker.stack(item->rank, boxesOf(*item, frame, placements[item->instance]))
                                : 0;
                std::vector<FrameRun>& runs = item->framesAtLevel[level];
                if (runs.empty() || runs.back().end != frame)
                    runs.push_back({frame});
                runs.back().end = frame + 1;
            }
            m_job.advance(frame + 1, m_framing.frameCount);
        }
    }

    std::function<bool(const Stroke&)> showsIn(FrameRun run) const
    {
        return [run, fps = m_framing.fps](const Stroke& stroke) {
            return stroke.showsBetween(static_cast<double>(run.first) / fps,
                                       static_cast<double>(run.end) / fps);
        };
    }

    std::vector<QRectF> boxesOf(const Item& item, std::int64_t frame, const Placement& placement)
    {
        std::vector<QRectF> boxes;
        const auto addLine = [&](Vec2 from, Vec2 to, double width) {
            from = m_framing.view.map(from);
            to = m_framing.view.map(to);
            const int parts = static_cast<int>(std::min(length(to - from) / 16, 64.0)) + 1;
            const double margin = width * m_framing.zoom() / 2;
            for (int i = 0; i < parts; ++i)
                boxes.push_back(
                    QRectF(toQt(lerp(from, to, 1.0 * i / parts)), toQt(lerp(from, to, (i + 1.0) / parts)))
                        .normalized()
                        .adjusted(-margin, -margin, margin, margin));
        };
        const double time = m_framing.timeOf(frame);
        if (item.kind == Item::Kind::Body) {
            if (const auto sprite = m_drawListBuilder.body(item.instance, placement, time, m_framing.view))
                boxes.push_back(toQt(sprite->transform).mapRect(sprite->figure->bounds()));
        } else if (item.kind == Item::Kind::Link) {
            if (const auto start = linkStart(m_evaluator, item.instance, time))
                addLine(*start, placement.position(), m_scene.linkAt(item.instance, time).width);
        } else if (item.kind == Item::Kind::Route) {
            const RouteLine line = routeLineOf(m_evaluator, item.instance, time);
            const auto points = item.routePiece < line.pieces.size()
                                    ? line.pieces[item.routePiece].line.flattened(1)
                                    : std::vector<Vec2>();
            for (std::size_t i = 1; i < points.size(); ++i)
                addLine(line.origin + points[i - 1], line.origin + points[i],
                        m_scene.routeAt(item.instance, time).width + 2);
        }
        const auto shows = showsIn({frame, frame + 1});
        for (const Stroke& stroke : item.trail.strokes) {
            for (std::size_t i = 1; i < stroke.points.size() && shows(stroke); ++i)
                addLine(figureToNode.map(stroke.points[i - 1]), figureToNode.map(stroke.points[i]),
                        m_scene.trailAt(item.instance, time).width);
        }
        return boxes;
    }

    /// Adds the layers at each level that the item visits, seen only while it is there and `isShown`.
    void addAtEachLevel(const Item& item, std::span<const Layer> layers,
                        const std::function<bool(double)>& isShown = {})
    {
        for (const auto& [level, runs] : item.framesAtLevel) {
            const Track opacity = opacityOf(item, runs, isShown);
            if (opacity == Track::constant(0))
                continue;
            for (Layer layer : layers) {
                layer.instance = item.instance;
                layer.firstFrame = runs.front().first;
                layer.endFrame = runs.back().end;
                layer.opacity = opacity;
                std::erase_if(layer.strokes, [&, &runs = runs](const Stroke& stroke) {
                    return std::ranges::none_of(runs, [&](FrameRun run) { return showsIn(run)(stroke); });
                });
                m_layers.emplace(std::pair(level, item.rank), std::move(layer));
            }
        }
    }

    Track opacityOf(const Item& item, std::span<const FrameRun> runs,
                    const std::function<bool(double)>& isShown)
    {
        const auto times = m_rig.times(std::max<std::int64_t>(runs.front().first - 1, 0), runs.back().end);
        return reduceToKeyframes(times, opacityTolerance, [&](double time) {
            m_job.stopIfCancelled();
            const std::int64_t frame = std::min(
                static_cast<std::int64_t>((time + timeTolerance) * m_framing.fps), m_framing.frameCount - 1);
            const auto run = std::ranges::upper_bound(runs, frame, {}, &FrameRun::end);
            time += m_framing.timeOf(0);
            if (run == runs.end() || frame < run->first || (isShown && !isShown(time)))
                return 0.0;
            if (item.kind == Item::Kind::Route)
                return routeOpacity(m_evaluator, item.instance, time, item.isRouteShared);
            // With its alpha on the layer, a trail is no darker where its strokes overlap.
            const double alpha =
                item.kind == Item::Kind::Trail ? m_scene.trailAt(item.instance, time).color.alpha / 255.0 : 1;
            return alpha * m_evaluator.placement(item.instance, time).opacity;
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
        const Layer layer{.joint = m_rig.add({Rig::stage, item.instance, piece.x, piece.y}),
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
        const auto colorAt = [&](double time) {
            return m_scene.trailAt(item.instance, m_framing.timeOf(0) + time).color;
        };
        const auto times = hasKeys(item, Part::Trail) ? allTimes() : allTimes().first(1);
        addAtEachLevel(item, std::array{Layer{.joint = Rig::stage,
                                              .strokes = item.trail.strokes,
                                              .strokeColor = ColorTrack::of(times, colorAt).rgb}});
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
    void addForms(const Item& item, std::vector<Layer> layers, const KeyedLook& look,
                  const std::function<bool(double)>& isShown)
    {
        for (Layer& layer : layers) {
            if (look.scale != Track::constant(1) || look.x != Track{} || look.y != Track{})
                layer.joint =
                    m_rig.add({layer.joint, item.instance, look.x, look.y, {}, look.scale, look.scale});
            layer.magnification *= std::ranges::max(look.scale.keys, {}, &Keyframe::value).value;
        }
        for (const KeyedLook::Form& form : look.forms) {
            for (Layer& layer : layers)
                layer.keyed = form.drawing;
            addAtEachLevel(item, layers, [&](double time) {
                return isShown(time) && (!form.isShown || form.isShown(time - m_framing.timeOf(0)));
            });
        }
    }

    void addBody(const Item& item)
    {
        const Rig::Extent& extent = m_rig.extent(item.instance);
        const auto [figure, paint] = m_job.library().painted(m_scene.lookOf(item.instance));
        Layer layer{.joint = m_rig.jointOf(item.instance),
                    .figure = figure,
                    .paint = paint,
                    .magnification = extent.magnification,
                    .isDistorted = extent.isDistorted};
        const auto lookAt = [this, instance = item.instance](double time) {
            return m_scene.lookAt(instance, time);
        };
        const auto frameAt = [&](double time) {
            return layer.figure->picture()
                       ? layer.figure->frameAt(lookAt(time), m_scene.clock(item.instance, time))
                       : 0;
        };
        std::set<int> flipbookFrames;
        for (const double time : layer.figure->picture() ? allTimes() : allTimes().first(1))
            flipbookFrames.insert(frameAt(m_framing.timeOf(0) + time));
        const KeyedLook look = hasKeys(item, Part::Look) ? followKeys(*figure, lookAt, extent.magnification)
                                                         : KeyedLook{.forms = {{}}};
        for (const int frame : flipbookFrames) {
            layer.flipbookFrame = frame;
            addForms(item, {layer}, look, [&](double time) { return frameAt(time) == frame; });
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
        const Rig::Arm arm = m_rig.addArm(item.instance);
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
            layers.emplace_back(part).joint = m_rig.add({.parent = arm.joint,
                                                         .instance = item.instance,
                                                         .x = arm.length.scaled(0.5),
                                                         .scaleX = arm.length.scaled(1 / drawnLength)});
        for (int bead = 1; link.style == Link::Style::Chain && bead <= link.beads; ++bead)
            layers.emplace_back(part).joint = m_rig.add({arm.joint,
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
    DrawListBuilder& m_drawListBuilder;
    Evaluator& m_evaluator;
    std::vector<Item> m_items; ///< Before the rig, which takes long, so that a refusal is quick.
    Rig m_rig;
    std::multimap<std::pair<int, std::int64_t>, Layer> m_layers; ///< By level and rank.
};

} // namespace

Storyboard makeStoryboard(ExportJob& job)
{
    job.beginPhase(0.15);
    return Storyboarder(job).make();
}

QString pngDataUrl(const Figure& figure, int flipbookFrame, QSize size, Color tint)
{
    QBuffer png;
    figure.toImage({tint}, flipbookFrame, figure.bounds(), size).save(&png, "png");
    return "data:image/png;base64," + png.data().toBase64();
}

} // namespace epicycle
