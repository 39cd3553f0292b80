#include "export/vector/stacked_items.h"

#include "export/baking/rig.h"
#include "export/vector/route_pieces.h"
#include "export/vector/stacker.h"
#include "model/text.h"
#include "render/decorations.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

using Item = StackedItem;

class ItemFinder {
public:
    explicit ItemFinder(ExportJob& job)
        : m_job(job)
        , m_scene(job.scene())
        , m_framing(job.framing())
        , m_drawListBuilder(job.drawListBuilder())
        , m_evaluator(m_drawListBuilder.evaluator())
    {
    }

    // Items that share a place keep this order, which is the DrawListBuilder's.
    std::vector<Item> list(VectorFormat format) const
    {
        std::vector<Item> items;
        TrailAllowance left;
        TrailCutter cutter(m_job, format, left);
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
                for (TrailPiece& piece : cutter.cut(instance))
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

    void stack(std::span<Item> all)
    {
        DrawOrder drawOrder(m_job.request().scene);
        Stacker stacker(m_framing.size, all.size());
        std::vector<std::int64_t> colors(all.size());
        std::ranges::transform(all, colors.begin(), [this](const Item& item) { return colorOf(item); });
        const std::vector<Placement> flat(m_scene.instances().size());
        const double start = m_framing.timeOf(0);
        for (std::int64_t rank = 0; Item * item : itemsInOrder(all, start, flat, drawOrder.at(start, flat)))
            item->rank = rank++;
        for (std::int64_t frame = 0; frame < m_framing.frameCount; ++frame) {
            const double time = m_framing.timeOf(frame);
            const auto placements = m_evaluator.seek(time);
            std::vector<Item*> items = itemsInOrder(all, time, placements, drawOrder.at(time, placements));
            std::erase_if(items, [&](const Item* item) {
                // A player may show the time between two frames.
                const auto isShownOn = [&](std::int64_t any) {
                    return !item->trail.startsShownAt(static_cast<double>(any) / m_framing.fps).empty();
                };
                return item->kind == Item::Kind::Trail && !isShownOn(frame) && !isShownOn(frame + 1);
            });

            const bool isReordered = !std::ranges::is_sorted(items, {}, &Item::rank);
            if (isReordered)
                stacker.beginFrame();
            for (Item* item : items) {
                m_job.stopIfCancelled();
                const int level = isReordered
                                      ? stacker.stack(item->rank, colors[item - all.data()],
                                                      boxesOf(*item, frame, placements[item->instance]))
                                      : 0;
                std::vector<FrameRun>& runs = item->framesAtLevel[level];
                if (runs.empty() || runs.back().end != frame)
                    runs.push_back({frame});
                runs.back().end = frame + 1;
            }
            m_job.advance(frame + 1, m_framing.frameCount);
        }
    }

private:
    [[noreturn]] void throwTooManyStrokes(NodeIndex node) const
    {
        throw ExportError(ExportJob::tr("the trails and chains pass the limit for %1, which is %2 strokes "
                                        "and beads, and %3 points; use fewer copies or a shorter range")
                              .arg(m_job.request().format->name, toQt(countText(mostStrokesInFile)),
                                   toQt(countText(mostTrailPoints))),
                          {node, m_scene.node(node).id});
    }

    std::int64_t colorOf(const Item& item) const
    {
        const NodeIndex node = m_scene.instances()[item.instance].node;
        if (item.kind == Item::Kind::Trail && !m_scene.hasKeys(node, Part::Trail))
            return toQt(m_scene.trailAt(item.instance, 0).color).rgb();
        if (item.kind != Item::Kind::Body || m_scene.hasKeys(node, Part::Look))
            return Stacker::mixedColors;
        const Look look = m_scene.lookOf(item.instance);
        const SharedFigure figure = m_job.library().figure(look);
        const bool isPlain = !figure->isPicture() && !figure->hasStroke() && !figure->glow()
                             && !figure->colorGlyphs() && look.fillStyle == Look::FillStyle::Solid
                             && look.blend == Look::Blend::Normal;
        return isPlain ? std::int64_t{toQt(look.fill).rgb()} : Stacker::mixedColors;
    }

    std::vector<Item*> itemsInOrder(std::span<Item> all, double time, std::span<const Placement> placements,
                                    std::span<const InstanceIndex> order)
    {
        const DrawSlots places(order);
        std::vector<std::pair<std::size_t, Item*>> placed;
        placed.reserve(all.size());
        for (Item& item : all) {
            const Step* circling = m_scene.circlingStep(item.instance, time);
            const InstanceIndex pivot = circling ? circling->pivot : noIndex;
            const auto addBefore = [&](std::size_t place) {
                placed.emplace_back(DrawSlots::sortKeyBefore(place), &item);
            };
            if (item.kind == Item::Kind::Route) {
                const RouteLine line = routeLineOf(m_evaluator, item.instance, time);
                const int side = item.routePiece < line.pieces.size() ? line.pieces[item.routePiece].side : 0;
                addBefore(places.ofRoute(m_scene, item.instance, line.pivot, side));
            } else if (item.kind == Item::Kind::Trail)
                addBefore(places.ofTrail(item.instance, pivot, item.trail.side));
            else if (item.kind == Item::Kind::Link)
                addBefore(places.ofLink(item.instance, pivot, placements[item.instance].depth));
            else
                placed.emplace_back(places.sortKeyOfBody(item.instance), &item);
        }
        std::ranges::sort(placed);
        std::vector<Item*> items(placed.size());
        std::ranges::transform(placed, items.begin(), [](const auto& entry) { return entry.second; });
        return items;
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
            if (const auto sprite = m_drawListBuilder.body(item.instance, placement, time, m_framing.view)) {
                boxes.push_back(toQt(sprite->transform).mapRect(sprite->figure->bounds()));
                if (const SharedFigure& glow = sprite->figure->glow())
                    boxes.push_back(
                        toQt(sprite->transform)
                            .mapRect(glow->bounds())
                            .translated(
                                toQt((m_framing.view * placement.transform)
                                         .mapVector(m_scene.lookAt(item.instance, time).glow.offset))));
            }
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
        if (item.kind != Item::Kind::Trail)
            return boxes;
        const TrailLeg& leg = *item.trail.leg;
        const Affine toStage = figureToNode * item.trail.placement;
        const double width = m_scene.trailAt(item.instance, time).width;
        const double now = static_cast<double>(frame) / m_framing.fps;
        for (const double start : item.trail.startsShownAt(now)) {
            PathPoint last = pointAmong(leg.points, now - start - leg.lingers);
            const auto lineTo = [&](const PathPoint& point) {
                addLine(toStage.map(last.position), toStage.map(point.position), width * point.size);
                last = point;
            };
            std::ranges::for_each(pointsBetween(leg.points, last.time, now - start), lineTo);
            lineTo(pointAmong(leg.points, now - start));
        }
        return boxes;
    }

    ExportJob& m_job;
    const Scene& m_scene;
    const Framing& m_framing;
    DrawListBuilder& m_drawListBuilder;
    Evaluator& m_evaluator;
};

} // namespace

std::vector<StackedItem> listItems(ExportJob& job, VectorFormat format)
{
    return ItemFinder(job).list(format);
}

void stackItems(ExportJob& job, std::span<StackedItem> items)
{
    ItemFinder(job).stack(items);
}

} // namespace epicycle
