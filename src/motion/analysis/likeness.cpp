#include "motion/analysis/likeness.h"

namespace epicycle {

bool isDrawn(const Node& node, Part part)
{
    return part == Part::Look || (part == Part::Trail && node.trail.style != Trail::Style::None)
           || (part == Part::Link && node.link.style != Link::Style::None)
           || (part == Part::Route && node.route.style != Route::Style::None);
}

bool looksAlike(const Keyable& property, const Components& a, const Components& b)
{
    double tolerance =
        property.info->unit == Unit::Pixels || property.info->unit == Unit::Degrees ? 0.1 : 0.001;
    if (property.kind == Kind::Color)
        tolerance = std::max(a[3], b[3]) < 1 ? endless : 1;
    return std::ranges::equal(a, b, [tolerance](double x, double y) { return std::abs(x - y) <= tolerance; });
}

Components asSeen(const Keyable& property, const Components& value, const StrokePattern& pattern)
{
    const bool isOfDashes = property.address.key == "dashOffset";
    if (!isOfDashes && property.address.key != "trimOffset")
        return value;
    if (isOfDashes ? !pattern.isDashed() : pattern.drawn() == 1)
        return {};
    const double period = isOfDashes ? pattern.dash + pattern.gapLength() : 1;
    return componentsOf(direction(360 * value[0] / period) * (period / toRadians(360)));
}

std::vector<double> reachOf(const RouteLine& route)
{
    std::vector<double> reach(route.pieces.empty() ? 0 : 8, -endless);
    for (const RouteLine::Piece& piece : route.pieces) {
        for (const Vec2 point : piece.line.flattened(0.1)) {
            for (std::size_t i = 0; i < reach.size(); ++i)
                reach[i] =
                    std::max(reach[i], dot(route.origin + point, direction(45.0 * static_cast<double>(i))));
        }
    }
    return reach;
}

std::string_view variedDifference(const Scene& scene, InstanceIndex a, InstanceIndex b)
{
    const NodeIndex node = scene.instances()[a].node;
    const Variations* variations = a == b ? nullptr : scene.variationsOf(node);
    for (const Variations::Varied& varied :
         variations ? variations->properties() : std::span<const Variations::Varied>()) {
        const Keyable& target = varied.target;
        if (!isDrawn(scene.node(node), target.address.part)
            || (scene.keysOf(node) && scene.keysOf(node)->find(target.address)))
            continue;
        const Value first = variations->valueOf(target, scene.instances()[a].copy);
        const Value second = variations->valueOf(target, scene.instances()[b].copy);
        const auto numbers = [](const Value& value) { return componentsOf(toKeyValue(value).value_or(0.0)); };
        if (toKeyValue(first) ? !looksAlike(target, numbers(first), numbers(second)) : first != second)
            return target.info->label;
    }
    return {};
}

int teethOf(const Look& look)
{
    if (const auto* star = look.as<shape::Star>())
        return star->points;
    if (const auto* ball = look.as<shape::SpikedBall>())
        return ball->spikes;
    return look.as<shape::Image>() ? look.as<shape::Image>()->symmetry : 1;
}

double symmetryOf(const Look& look)
{
    if ((look.strokeWidth > 0 && !look.pattern.isWhole()) || look.fillStyle == Look::FillStyle::Linear
        || look.glow.offset != Vec2{})
        return 360;
    if (const auto* image = look.as<shape::Image>(); image && image->anchor != shape::Image{}.anchor)
        return 360;
    if (const auto* box = look.as<shape::Rectangle>())
        return box->width == box->height ? 90 : 180;
    return look.as<shape::Circle>() ? 0 : 360.0 / teethOf(look);
}

} // namespace epicycle
