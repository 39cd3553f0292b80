#include "editing/properties/follow_ups.h"

#include "editing/patterns/emitters.h"

namespace epicycle {

namespace {

bool hasTrailOnFarSide(const Node& node)
{
    return node.trail.style != Trail::Style::None
           && std::ranges::any_of(node.actions, [](const Action& action) {
                  return action.as<Orbit>() && action.as<Orbit>()->farScale != 1;
              });
}

} // namespace

void followUp(const Node& before, Node& node, const PropertyAddress& changed)
{
    if (changed == PropertyAddress{Part::Node, "copies"})
        setCopies(node, std::exchange(node.copies, before.copies));

    constexpr double beadWidth = 12;
    if (changed == PropertyAddress{Part::Link, "style"} && node.link.style == Link::Style::Chain
        && node.link.width == Link{}.width)
        node.link.width = beadWidth;
    else if (changed == PropertyAddress{Part::Link, "style"} && node.link.style != Link::Style::Chain
             && node.link.width == beadWidth)
        node.link.width = Link{}.width;

    if (hasTrailOnFarSide(node) && !hasTrailOnFarSide(before))
        node.trail.shrinks = true;
}

} // namespace epicycle
