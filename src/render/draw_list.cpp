#include "render/draw_list.h"

namespace epicycle {

std::optional<double> Sprite::discRadius() const
{
    const Look& look = figure->look();
    const auto* circle = look.as<shape::Circle>();
    const auto& [xAxis, yAxis, origin] = transform;
    const double squaredScale = dot(xAxis, xAxis);
    if (!circle || figure->isPicture() || look.blend != Look::Blend::Normal
        || look.fillStyle != Look::FillStyle::Solid || look.strokeWidth > 0
        || !(std::abs(dot(yAxis, yAxis) - squaredScale) + std::abs(dot(xAxis, yAxis)) <= 1e-6 * squaredScale))
        return std::nullopt;
    return circle->radius * std::sqrt(squaredScale);
}

void Strip::add(const Point& point)
{
    if (!points.empty() && !(length(point.position - points.back().position) > 0.01))
        return;
    // A fading strip pinches where it doubles back. A point on either side confines that to the corner.
    if (points.size() > 1 && point.opacity != points.back().opacity) {
        const Point corner = points.back();
        const Vec2 back = points[points.size() - 2].position - corner.position;
        const Vec2 onward = point.position - corner.position;
        if (dot(back, onward) > 0.5 * length(back) * length(onward)) {
            const auto beside = [&corner](Vec2 way) {
                return Point{corner.position + way * std::min(0.5, 0.05 / length(way)), corner.width,
                             corner.opacity};
            };
            points.back() = beside(back);
            points.insert(points.end(), {corner, beside(onward)});
        }
    }
    points.push_back(point);
}

Vec2 Strip::across(std::size_t index) const
{
    const auto normalOf = [this](std::size_t segment) {
        const Vec2 along = points[segment + 1].position - points[segment].position;
        return Vec2{-along.y, along.x} / length(along);
    };
    const Vec2 before = normalOf(index == 0 ? 0 : index - 1);
    const Vec2 after = normalOf(std::min(index, points.size() - 2));
    return (before + after) / std::max(1 + dot(before, after), 0.5);
}

} // namespace epicycle
