#include "ui/canvas/tools/snapping.h"

#include "ui/round_step.h"

namespace epicycle {

double gridStep(double zoom)
{
    return roundStep(std::max(1.0, 24 / zoom));
}

double roundToPixel(double length, double zoom)
{
    const double steps = zoom > 1.5 ? std::pow(10, std::ceil(std::log10(zoom / 1.5))) : 1;
    return std::round(length * steps) / steps;
}

SnappedPoint snapPoint(const StageView& view, Vec2 point, const std::vector<bool>& moving, bool snaps)
{
    SnappedPoint result{{roundToPixel(point.x, view.zoom()), roundToPixel(point.y, view.zoom())}};
    if (!snaps)
        return result;
    if (view.workspace().preferences.showsGrid) {
        const double step = gridStep(view.zoom());
        result.position = Vec2{std::round(point.x / step), std::round(point.y / step)} * step;
    }

    Vec2 reach = Vec2{5, 5} / view.zoom();
    const auto attract = [&](Vec2 target) {
        if (std::abs(target.x - point.x) < reach.x) {
            reach.x = std::abs(target.x - point.x);
            result.guideX = result.position.x = target.x;
        }
        if (std::abs(target.y - point.y) < reach.y) {
            reach.y = std::abs(target.y - point.y);
            result.guideY = result.position.y = target.y;
        }
    };
    attract({});
    // In a crowd something would line up everywhere, so there only a node's very place attracts.
    const auto instances = view.scene().instances();
    const bool isCrowded = instances.size() > 40;
    const double crowdReach = 7 / view.zoom();
    for (InstanceIndex instance = 0; instance < std::ssize(instances); ++instance) {
        const NodeIndex node = instances[instance].node;
        const Vec2 position = view.placement(instance).position();
        const bool isNear = !isCrowded || dot(position - point, position - point) < crowdReach * crowdReach;
        if (isNear && (moving.empty() || !moving[node]) && view.drawListBuilder().isShown(node)
            && view.isPickable(instance))
            attract(position);
    }
    return result;
}

double snapAngle(double degrees, const Pointer& pointer)
{
    if (pointer.constrains)
        return 15 * std::round(degrees / 15);
    const double quarters = 90 * std::round(degrees / 90);
    return pointer.snaps && std::abs(degrees - quarters) <= 3 ? quarters : std::round(degrees);
}

} // namespace epicycle
