#pragma once

#include "motion/evaluator.h"

// Where trails and links go, for the draw list and for the exports that animate them as vectors.
namespace epicycle {

/// Places in one frame's draw order. A trail or a link is drawn just before the body at its place.
class DrawSlots {
public:
    explicit DrawSlots(std::span<const InstanceIndex> order)
        : m_placeOf(order.size())
    {
        for (std::size_t place = 0; place < order.size(); ++place)
            m_placeOf[order[place]] = place;
    }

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

private:
    std::size_t behind(InstanceIndex instance, InstanceIndex pivot) const
    {
        return pivot == noIndex ? m_placeOf[instance] : std::min(m_placeOf[instance], m_placeOf[pivot]);
    }

    std::vector<std::size_t> m_placeOf;
};

/// Where on the stage the instance's link starts, if it has a pivot to start from.
inline std::optional<Vec2> linkStart(Evaluator& evaluator, InstanceIndex instance, double time)
{
    const Step* circling = evaluator.scene().circlingStep(instance, time);
    if (!circling || !circling->action->pivot())
        return std::nullopt;
    return circling->pivot != noIndex ? evaluator.placement(circling->pivot, time).position()
                                      : evaluator.parentSpace(instance, time).map(circling->pivotAtStart);
}

inline Look beadOf(const Link& link)
{
    return {.shape = shape::Circle{link.width / 2}, .fill = link.color};
}

} // namespace epicycle
