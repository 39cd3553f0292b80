#include "editing/properties/follow_ups.h"

#include "editing/patterns/emitters.h"
#include "model/math/rounding.h"

namespace epicycle {

namespace {

bool hasTrailOnFarSide(const Node& node)
{
    return node.trail.style != Trail::Style::None
           && std::ranges::any_of(node.actions, [](const Action& action) {
                  return action.as<Orbit>() && action.as<Orbit>()->farScale != 1;
              });
}

/// A swing that went equally far to each side still does. It begins at the rest pose, so this is only for a
/// node with no other motion.
void keepSwingEven(Node& node, const Step& before)
{
    const auto* old = before.action->as<RotateAroundBy>();
    if (!old || !before.action->timing.yoyo || node.actions.size() != 1 || !node.stored.empty())
        return;
    const Vec2 arm = node.rest.position - before.pivotAtStart;
    const bool hangsEvenly =
        length(arm) >= 1 && std::abs(std::remainder(bearing(arm) - 90 + old->angle / 2, 180)) < 0.5;
    const bool rocksEvenly = std::abs(std::remainder(node.rest.rotation + old->angle / 2, 180)) < 0.5;
    if (std::abs(old->angle) >= 360 || !(hangsEvenly || rocksEvenly))
        return;
    const double aside = (old->angle - node.actions.front().as<RotateAroundBy>()->angle) / 2;
    node.rest.position = roundForFile(before.pivotAtStart + turn(arm, aside));
    node.rest.rotation = roundForFile(node.rest.rotation + (old->upright ? 0 : aside));
}

} // namespace

void followUp(Draft& draft, const NodeId& id, const PropertyAddress& changed, Keying keying)
{
    const Node& before = draft.scene().node(id);
    Node& node = draft.edit(id);
    if (changed == PropertyAddress{Part::Node, "copies"})
        resizeRing(node, std::exchange(node.copies, before.copies), draft.animation());
    if (changed.part == Part::Action && changed.key == "angle" && keying != Keying::Auto)
        keepSwingEven(node, draft.scene().steps(draft.firstInstance(id)).front());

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
