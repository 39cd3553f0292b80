#pragma once

#include "motion/analysis/route_line.h"
#include "motion/evaluator.h"

#include <map>

// Where trails, links and routes go, for the draw list and for the exports that animate them as vectors.
namespace epicycle {

/// Places in one frame's draw order. A trail or a link is drawn just before the body at its place.
class DrawSlots {
public:
    explicit DrawSlots(std::span<const InstanceIndex> order)
        : m_order(order)
        , m_placeOf(order.size())
    {
        for (std::size_t place = 0; place < order.size(); ++place)
            m_placeOf[order[place]] = place;
    }

    /// Sorting by these puts what goes before a place ahead of the body at it.
    static std::size_t sortKeyBefore(std::size_t place) { return 2 * place; }
    std::size_t sortKeyOfBody(InstanceIndex instance) const { return sortKeyBefore(ofBody(instance)) + 1; }

    std::size_t ofBody(InstanceIndex instance) const { return m_placeOf[instance]; }

    /// For the part of the trail that is at this depth.
    std::size_t ofTrail(InstanceIndex instance, InstanceIndex pivot, double depth) const
    {
        if (depth > 0 && pivot != noIndex)
            return std::max(m_placeOf[instance], m_placeOf[pivot] + 1);
        return depth < 0 ? behind(instance, pivot) : m_placeOf[instance];
    }

    std::size_t ofLink(InstanceIndex instance, InstanceIndex pivot, double depth) const
    {
        return depth > 0 ? m_placeOf[instance] : behind(instance, pivot);
    }

    /// A route lies under all the copies that are on its side of the pivot.
    std::size_t ofRoute(const Scene& scene, InstanceIndex instance, InstanceIndex pivot, int side) const
    {
        if (side > 0 && pivot != noIndex)
            return afterBranch(scene, pivot, scene.instances()[instance].node);
        const NodeIndex node = scene.instances()[instance].node;
        const auto [first, isNew] = m_firstPlaces.try_emplace(node);
        if (isNew)
            first->second = std::ranges::min(
                std::span(m_placeOf).subspan(scene.firstInstance(node), scene.graph().instanceCount(node)));
        return pivot == noIndex || side == 0 ? first->second : std::min(first->second, m_placeOf[pivot]);
    }

private:
    /// The place after an instance and its descendants, or that of the node if it is among them.
    std::size_t afterBranch(const Scene& scene, InstanceIndex root, NodeIndex node) const
    {
        std::size_t place = m_placeOf[root] + 1;
        for (; place < m_order.size() && scene.instances()[m_order[place]].node != node; ++place) {
            InstanceIndex above = m_order[place];
            while (above > root)
                above = scene.instances()[above].parent;
            if (above != root)
                break;
        }
        return place;
    }

    std::size_t behind(InstanceIndex instance, InstanceIndex pivot) const
    {
        return pivot == noIndex ? m_placeOf[instance] : std::min(m_placeOf[instance], m_placeOf[pivot]);
    }

    std::span<const InstanceIndex> m_order;
    std::vector<std::size_t> m_placeOf;
    mutable std::map<NodeIndex, std::size_t> m_firstPlaces;
};

/// Where on the stage the instance's link starts, if it has a pivot to start from.
inline std::optional<Vec2> linkStart(Evaluator& evaluator, InstanceIndex instance, double time)
{
    const Step* circling = evaluator.scene().holdingStep(instance, time);
    if (!circling || !circling->action->pivot())
        return std::nullopt;
    return circling->pivot != noIndex ? evaluator.placement(circling->pivot, time).position()
                                      : evaluator.parentSpace(instance, time).map(circling->pivotAtStart);
}

/// Whether this copy draws its node's route.
inline bool drawsRoute(const Scene& scene, InstanceIndex instance, bool isShared)
{
    const Node& node = scene.nodeOf(instance);
    return node.route.style != Route::Style::None
           && (!isShared || (scene.instances()[instance].copy + 1) % node.copies == 0);
}

/// The length of a route's dashes and gaps, on the stage. It is 0 for a solid one.
inline double dashOf(const Route& route)
{
    return route.style == Route::Style::Dashed ? std::max(6.0, 3 * route.width) : 0;
}

/// An image is as large as its file has it, and must still be scaled to the link's width.
inline Look beadOf(const Link& link)
{
    if (!link.image.empty())
        return {.shape = shape::Image{.source = link.image, .tint = link.color}};
    return {.shape = shape::Circle{link.width / 2}, .fill = link.color};
}

} // namespace epicycle
