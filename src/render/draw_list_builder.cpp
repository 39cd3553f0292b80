#include "render/draw_list_builder.h"

#include "render/decorations.h"

#include <bit>

namespace epicycle {

/// Makes one frame's trails and links, each with the place in the draw order before which it goes.
class DrawListBuilder::Decorator {
public:
    struct Decoration {
        std::size_t place = 0;
        InstanceIndex instance = noIndex;
        DrawList::value_type item;
    };

    Decorator(DrawListBuilder& builder, double time, const Affine& view,
              std::span<const Placement> placements, std::span<const InstanceIndex> order,
              PointBudget& budget)
        : m_drawListBuilder(builder)
        , m_budget(budget)
        , m_scene(builder.scene())
        , m_time(time)
        , m_view(view)
        , m_zoom(length(view.xAxis))
        , m_placements(placements)
        , m_places(builder.m_decoratedNodes.empty() ? order.first(0) : order)
    {
    }

    // Every node's first copy, then those halfway between the ones done, so that when the budget runs out,
    // what has been drawn is spread round each ring.
    std::vector<Decoration> decorate()
    {
        const std::vector<NodeIndex>& nodes = m_drawListBuilder.m_decoratedNodes;
        unsigned mostCopies = 1;
        for (const NodeIndex node : nodes) {
            decorate(m_scene.firstInstance(node));
            mostCopies = std::max<unsigned>(mostCopies, m_scene.graph().instanceCount(node));
        }
        for (int step = static_cast<int>(std::bit_floor(mostCopies - 1)); step > 0; step /= 2) {
            for (const NodeIndex node : nodes) {
                for (int copy = step; copy < m_scene.graph().instanceCount(node); copy += 2 * step)
                    decorate(m_scene.firstInstance(node) + copy);
            }
        }
        std::ranges::stable_sort(m_decorations, {}, [this](const Decoration& decoration) {
            return std::tuple(decoration.place, m_scene.instances()[decoration.instance].node,
                              decoration.instance);
        });
        return std::move(m_decorations);
    }

private:
    void decorate(InstanceIndex instance)
    {
        if (m_budget.isExceeded() || !m_placements[instance].isVisible())
            return;
        m_budget.lastNode = m_scene.instances()[instance].node;
        const Step* circling = m_scene.circlingStep(instance, m_time);
        const InstanceIndex pivot = circling ? circling->pivot : noIndex;
        addTrail(instance, pivot);
        addLink(instance, pivot);
    }

    // On a tilted orbit the trail is cut where it crosses from behind the pivot to in front.
    void addTrail(InstanceIndex instance, InstanceIndex pivot)
    {
        const Trail trail = m_scene.trailAt(instance, m_time);
        if (trail.style == Trail::Style::None)
            return;
        const bool fades = trail.style == Trail::Style::Fading;
        const double wholeLength = m_scene.settings().loop ? m_scene.settings().duration : m_time;
        const double span = fades ? trail.length : wholeLength;
        const auto placeFor = [&](double depth) { return m_places.ofTrail(instance, pivot, depth); };

        Strip strip{.color = trail.color, .instance = instance};
        std::size_t place = 0;
        const auto finishPiece = [&] {
            if (strip.points.size() < 2)
                return;
            m_decorations.push_back({place, instance, strip});
            strip.points = {strip.points.back()};
        };
        for (const PathPoint& point :
             m_drawListBuilder.m_tracer.trace(instance, m_time - span, m_time, m_budget)) {
            const double strength = fades ? 1 - (m_time - point.time) / span : 1;
            if (placeFor(point.depth) != place)
                finishPiece();
            place = placeFor(point.depth);
            strip.add({m_view.map(point.position), trail.width * m_zoom * strength,
                       m_placements[instance].opacity * strength});
        }
        finishPiece();
    }

    void addLink(InstanceIndex instance, InstanceIndex pivot)
    {
        const Link link = m_scene.linkAt(instance, m_time);
        const auto startOnStage = link.style == Link::Style::None
                                      ? std::nullopt
                                      : linkStart(m_drawListBuilder.m_evaluator, instance, m_time);
        if (!startOnStage || (link.style == Link::Style::Chain && !m_budget.spend(link.beads)))
            return;
        const Placement& placement = m_placements[instance];
        const Vec2 end = m_view.map(placement.position());
        const Vec2 start = m_view.map(*startOnStage);
        const std::size_t place = m_places.ofLink(instance, pivot, placement.depth);
        if (link.style == Link::Style::Line) {
            Strip strip{.color = link.color, .instance = instance};
            for (const Vec2 point : {start, end})
                strip.add({point, link.width * m_zoom, placement.opacity});
            if (strip.points.size() == 2)
                m_decorations.push_back({place, instance, std::move(strip)});
        } else if (link.style == Link::Style::Chain) {
            const Figure* bead =
                m_drawListBuilder.m_beads.at(m_scene.instances()[instance].node).figure.get();
            const double scale = m_zoom * link.width / bead->bounds().width();
            for (int i = 1; i <= link.beads && scale > 0; ++i) {
                const Affine transform{{scale, 0}, {0, scale}, lerp(start, end, i / (link.beads + 1.0))};
                m_decorations.push_back(
                    {place, instance,
                     Sprite{
                         bead, transform, placement.opacity, {link.color}, 0, instance, Sprite::Role::Bead}});
            }
        }
    }

    DrawListBuilder& m_drawListBuilder;
    PointBudget& m_budget;
    const Scene& m_scene;
    double m_time;
    Affine m_view;
    double m_zoom;
    std::span<const Placement> m_placements;
    DrawSlots m_places;
    std::vector<Decoration> m_decorations;
};

DrawListBuilder::DrawListBuilder(const SharedScene& scene, FigureLibrary& library,
                                 const DrawListBuilder* earlier)
    : m_evaluator(scene)
    , m_order(scene)
    , m_tracer(scene)
    , m_hidden(scene->hiddenNodes())
{
    const auto count = static_cast<NodeIndex>(scene->project().nodes.size());
    const auto known = earlier ? std::span(earlier->scene().project().nodes) : std::span<const SharedNode>();
    m_figures.reserve(scene->project().nodes.size());
    for (NodeIndex index = 0; index < count; ++index) {
        const Node& node = scene->node(index);
        const bool isKnown = index < std::ssize(known) && known[index].get() == &node;
        m_figures.push_back(isKnown ? earlier->m_figures[index] : library.painted(node.look));
        if (node.link.style == Link::Style::Chain)
            m_beads[index] = library.painted(beadOf({.width = node.link.width > 0 ? node.link.width : 1}));
        if (node.trail.style != Trail::Style::None || node.link.style != Link::Style::None)
            m_decoratedNodes.push_back(index);
    }

    std::erase_if(m_decoratedNodes, [this](NodeIndex node) { return !isShown(node); });
}

void DrawListBuilder::restyle(Sprite& sprite, const Look& look, NodeIndex node, PointBudget& budget) const
{
    sprite.paint = sprite.figure->paintOf(look);
    if (const auto map = sprite.figure->mapTo(look)) {
        sprite.transform = sprite.transform * *map;
        return;
    }
    // A ring's copies mostly have the same values, and between keys so do frames.
    SharedFigure& latest = m_latestKeyedFigures[node];
    if (const Look bare = withoutColors(look); !latest || (latest->look() != bare && !budget.isExceeded())) {
        latest = std::make_shared<const Figure>(bare);
        budget.lastNode = node;
        budget.spend(
            0, std::int64_t{40}
                   * latest->outline().elementCount()); // A point takes about as long as that many actions.
    }
    sprite.keptFigure = latest;
    sprite.figure = latest.get();
}

std::optional<Sprite> DrawListBuilder::body(InstanceIndex instance, const Placement& placement, double time,
                                            const Affine& view) const
{
    PointBudget unlimited;
    return body(instance, placement, time, view, unlimited);
}

std::optional<Sprite> DrawListBuilder::body(InstanceIndex instance, const Placement& placement, double time,
                                            const Affine& view, PointBudget& budget) const
{
    const NodeIndex node = scene().instances()[instance].node;
    const Figure* shown = isShown(node) ? figure(node) : nullptr;
    if (!shown || !placement.isVisible())
        return std::nullopt;
    Sprite sprite{
        shown,   view * placement.transform * figureToNode, placement.opacity, m_figures[node].paint, 0,
        instance};
    if (scene().hasKeys(node, Part::Look))
        restyle(sprite, scene().lookAt(instance, time), node, budget);
    if (shown->picture())
        sprite.frame = shown->frameAt(scene().lookAt(instance, time), scene().clock(instance, time));
    return sprite.transform.determinant() == 0 ? std::nullopt : std::optional(std::move(sprite));
}

DrawList DrawListBuilder::draw(double time, const Affine& view, PointBudget& budget)
{
    const auto placements = m_evaluator.seek(time);
    const auto order = m_order.at(time, placements);
    auto decorations = Decorator(*this, time, view, placements, order, budget).decorate();

    DrawList list;
    list.reserve(order.size() + decorations.size());
    auto decoration = decorations.begin();
    for (std::size_t place = 0;; ++place) {
        for (; decoration != decorations.end() && decoration->place == place; ++decoration)
            list.push_back(std::move(decoration->item));
        if (place == order.size())
            return list;
        if (auto sprite = body(order[place], placements[order[place]], time, view, budget))
            list.emplace_back(std::move(*sprite));
    }
}

} // namespace epicycle
