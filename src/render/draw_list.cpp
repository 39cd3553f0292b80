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
    if (points.empty() || length(point.position - points.back().position) > 0.01)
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
