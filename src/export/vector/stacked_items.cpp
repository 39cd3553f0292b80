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
    std::vector<Item> list() const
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

    void stack(std::span<Item> all)
    {
        DrawOrder drawOrder(m_job.request().scene);
        Stacker stacker(m_framing.size, all.size());
        for (std::int64_t frame = 0; frame < m_framing.frameCount; ++frame) {
            const double time = m_framing.timeOf(frame);
            const auto placements = m_evaluator.seek(time);
            std::vector<Item*> items = itemsInOrder(all, time, placements, drawOrder.at(time, placements));
            for (std::int64_t rank = 0; frame == 0 && rank < std::ssize(items); ++rank)
                items[rank]->rank = rank;
            std::erase_if(items, [&](const Item* item) {
                return item->kind == Item::Kind::Trail
                       && std::ranges::none_of(item->trail.strokes,
                                               showsIn({frame, frame + 1}, m_framing.fps));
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

private:
    [[noreturn]] void throwTooManyStrokes(NodeIndex node) const
    {
        throw ExportError(ExportJob::tr("the trails and chains pass the limit for %1, which is %2 strokes "
                                        "and beads, and %3 points; use fewer copies or a shorter range")
                              .arg(m_job.request().format->name, toQt(countText(mostStrokesInFile)),
                                   toQt(countText(mostTrailPoints))),
                          {node, m_scene.node(node).id});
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
        const auto shows = showsIn({frame, frame + 1}, m_framing.fps);
        for (const Stroke& stroke : item.trail.strokes) {
            for (std::size_t i = 1; i < stroke.points.size() && shows(stroke); ++i)
                addLine(figureToNode.map(stroke.points[i - 1]), figureToNode.map(stroke.points[i]),
                        m_scene.trailAt(item.instance, time).width);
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

std::vector<StackedItem> listItems(ExportJob& job)
{
    return ItemFinder(job).list();
}

void stackItems(ExportJob& job, std::span<StackedItem> items)
{
    ItemFinder(job).stack(items);
}

std::function<bool(const Stroke&)> showsIn(FrameRun run, double fps)
{
    return [run, fps](const Stroke& stroke) {
        return stroke.showsBetween(static_cast<double>(run.first) / fps, static_cast<double>(run.end) / fps);
    };
}

} // namespace epicycle
