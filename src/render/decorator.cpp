#include "render/decorator.h"

#include <bit>

namespace epicycle {

Decorator::Subject Decorator::Subject::of(const Scene& scene, NodeIndex node, FigureLibrary& library)
{
    Link link = scene.node(node).link;
    link.width = link.width > 0 ? link.width : 1;
    return {node, link.style == Link::Style::Chain ? library.figure(beadOf(link)) : nullptr,
            scene.node(node).route.style != Route::Style::None && epicycle::sharesRoute(scene, node)};
}

Decorator::Decorator(Evaluator& evaluator, PathTracer& tracer, double time, const Affine& view,
                     std::span<const InstanceIndex> order, PointBudget& budget)
    : m_evaluator(evaluator)
    , m_tracer(tracer)
    , m_budget(budget)
    , m_scene(evaluator.scene())
    , m_time(time)
    , m_view(view)
    , m_zoom(length(view.xAxis))
    , m_placements(evaluator.seek(time))
    , m_places(order)
{
}

// Every node's first copy, then those halfway between the ones done, so that when the budget runs out, what
// has been drawn is spread round each ring.
std::vector<Decorator::Decoration> Decorator::decorate(std::span<const Subject> subjects)
{
    unsigned mostCopies = 1;
    for (const Subject& subject : subjects) {
        decorate(subject, 0);
        mostCopies = std::max<unsigned>(mostCopies, m_scene.graph().instanceCount(subject.node));
    }
    for (int step = static_cast<int>(std::bit_floor(mostCopies - 1)); step > 0; step /= 2) {
        for (const Subject& subject : subjects) {
            for (int copy = step; copy < m_scene.graph().instanceCount(subject.node); copy += 2 * step)
                decorate(subject, copy);
        }
    }
    std::ranges::stable_sort(m_decorations, {}, [this](const Decoration& decoration) {
        return std::tuple(decoration.place, m_scene.instances()[decoration.instance].node,
                          decoration.instance);
    });
    return std::move(m_decorations);
}

void Decorator::decorate(const Subject& subject, int copy)
{
    if (m_budget.isExceeded())
        return;
    const InstanceIndex instance = m_scene.firstInstance(subject.node) + copy;
    m_budget.lastNode = subject.node;
    if (drawsRoute(m_scene, instance, subject.sharesRoute))
        addRoute(instance, subject.sharesRoute);
    if (!m_placements[instance].isVisible())
        return;
    const Step* circling = m_scene.circlingStep(instance, m_time);
    const InstanceIndex pivot = circling ? circling->pivot : noIndex;
    addTrail(instance, pivot);
    addLink(instance, pivot, subject.bead.get());
}

// On a tilted orbit the trail is cut where it crosses from behind the pivot to in front.
void Decorator::addTrail(InstanceIndex instance, InstanceIndex pivot)
{
    const Trail trail = m_scene.trailAt(instance, m_time);
    if (trail.style == Trail::Style::None)
        return;
    const bool fades = trail.style == Trail::Style::Fading;
    const double wholeLength = m_scene.animation().wraps() ? m_scene.animation().duration : m_time;
    const double span = fades ? trail.length : wholeLength;

    Strip strip{.color = trail.color, .instance = instance};
    std::size_t place = 0;
    const auto finishPiece = [&] {
        if (strip.points.size() < 2)
            return;
        m_decorations.push_back({place, instance, strip});
        strip.points = {strip.points.back()};
    };
    PathPoint previous;
    for (const PathPoint& point : m_tracer.trace(instance, m_time - span, m_time, m_budget)) {
        const double strength = fades ? 1 - (m_time - point.time) / span : 1;
        const std::size_t own = m_places.ofTrail(instance, pivot, point.depth);
        const bool continues = point.continues(std::exchange(previous, point));
        if (own != place || !continues)
            finishPiece();
        if (!continues)
            strip.points.clear();
        place = own;
        strip.add({m_view.map(point.position), trail.width * m_zoom * strength * point.size,
                   m_placements[instance].opacity * strength});
    }
    finishPiece();
}

void Decorator::addLink(InstanceIndex instance, InstanceIndex pivot, const Figure* bead)
{
    if (m_scene.nodeOf(instance).link.style == Link::Style::None)
        return;
    const Link link = m_scene.linkAt(instance, m_time);
    const auto startOnStage = linkStart(m_evaluator, instance, m_time);
    if (!startOnStage || (bead && !m_budget.spend(link.beads)))
        return;
    const Placement& placement = m_placements[instance];
    const Vec2 end = m_view.map(placement.position());
    const Vec2 start = m_view.map(*startOnStage);
    const std::size_t place = m_places.ofLink(instance, pivot, placement.depth);
    if (!bead) {
        Strip strip{.color = link.color, .instance = instance};
        for (const Vec2 point : {start, end})
            strip.add({point, link.width * m_zoom, placement.opacity});
        if (strip.points.size() == 2)
            m_decorations.push_back({place, instance, std::move(strip)});
        return;
    }
    const double scale = m_zoom * link.width / bead->bounds().width();
    const Vec2 along =
        (link.image.empty() || length(end - start) < 1e-7 ? Vec2{1, 0} : (end - start) / length(end - start))
        * scale;
    const Paint paint = bead->paintOf(beadOf(link));
    for (int i = 1; i <= link.beads && scale > 0; ++i) {
        const Affine transform{along, {-along.y, along.x}, lerp(start, end, i / (link.beads + 1.0))};
        m_decorations.push_back(
            {place, instance,
             Sprite{bead, transform, placement.opacity, paint, 0, instance, Sprite::Role::Bead}});
    }
}

void Decorator::addRoute(InstanceIndex instance, bool isShared)
{
    const double opacity = routeOpacity(m_evaluator, instance, m_time, isShared);
    const Route route = m_scene.routeAt(instance, m_time);
    RouteLine line = routeLineOf(m_evaluator, instance, m_time);
    const double dash = dashOf(route) * m_zoom;

    for (RouteLine::Piece& piece : line.pieces) {
        piece.line.transform(m_view * Affine{.origin = line.origin});
        const MeasuredContour measured(piece.line);
        const std::size_t place = m_places.ofRoute(m_scene, instance, line.pivot, piece.side);
        if (!(measured.length() > 0 && std::isfinite(measured.length()) && opacity > 0))
            continue;
        for (const auto& [from, to] : dashesAlong(measured.length(), dash, dash, 0)) {
            Strip strip{.color = route.color, .instance = instance};
            for (const Vec2 point :
                 measured.part(from / measured.length(), to / measured.length()).flattened(0.05))
                strip.add({point, route.width * m_zoom, opacity});
            if (!m_budget.spend(std::ssize(strip.points)))
                return;
            if (strip.points.size() > 1)
                m_decorations.push_back({place, instance, std::move(strip)});
        }
    }
}

} // namespace epicycle
