#include "render/frame_budget.h"

#include <bit>

namespace epicycle {
namespace {

constexpr int highestRank = 31;

double pixelsWithin(const QRectF& viewport, Vec2 centre, Vec2 size)
{
    const auto overlap = [](double middle, double side, double low, double high) {
        return std::max(0.0, std::min(high, middle + side / 2) - std::max(low, middle - side / 2));
    };
    return overlap(centre.x, size.x, viewport.left(), viewport.right())
           * overlap(centre.y, size.y, viewport.top(), viewport.bottom());
}

/// As a share of the budget.
double costOf(const Sprite& sprite, const QRectF& viewport, const FrameBudget& budget)
{
    const QRectF& bounds = sprite.figure->bounds();
    const Vec2 across = sprite.transform.xAxis * bounds.width();
    const Vec2 down = sprite.transform.yAxis * bounds.height();
    const double pixels = std::min(
        std::abs(across.x * down.y - across.y * down.x),
        pixelsWithin(viewport, sprite.transform.map({bounds.center().x(), bounds.center().y()}),
                     {std::abs(across.x) + std::abs(down.x), std::abs(across.y) + std::abs(down.y)}));
    if (!(pixels > 0))
        return 0;
    const double scale = std::sqrt(std::abs(sprite.transform.determinant()));
    return std::max({pixels / budget.pixels, 2 / budget.triangles,
                     sprite.figure->effort(scale, viewport.width()) / budget.effort});
}

double costOf(const Strip& strip, const QRectF& viewport, const FrameBudget& budget)
{
    const double across = std::hypot(viewport.width(), viewport.height());
    double pixels = 0;
    for (std::size_t i = 1; i < strip.points.size(); ++i) {
        const Strip::Point& point = strip.points[i];
        const Vec2 step = point.position - strip.points[i - 1].position;
        const double width = point.width + 2;
        if (pixelsWithin(viewport, point.position - step / 2,
                         {std::abs(step.x) + width, std::abs(step.y) + width})
            > 0) // A wide line sweeps a wedge at each bend, however short the step.
            pixels += std::min(across, length(step) + width / 16) * std::min(across, width);
    }
    return std::max(pixels / budget.pixels, 6 * static_cast<double>(strip.points.size()) / budget.triangles);
}

} // namespace

bool thinToBudget(DrawList& list, const Scene& scene, const QRectF& viewport, const FrameBudget& budget)
{
    const auto cost = [&](const DrawList::value_type& item) {
        return std::visit([&](const auto& drawn) { return costOf(drawn, viewport, budget); }, item);
    };
    // Keeping the ranks from n up keeps one copy in every 2 to the power n.
    const auto rank = [&scene](const DrawList::value_type& item) {
        const InstanceIndex instance = std::visit([](const auto& drawn) { return drawn.instance; }, item);
        const int copy = instance == noIndex ? 0 : scene.instances()[instance].copy;
        return std::min(std::countr_zero(static_cast<unsigned>(copy)), highestRank);
    };
    std::array<double, highestRank + 1> costOfRank{};
    for (const auto& item : list)
        costOfRank[rank(item)] += cost(item);
    int lowest = highestRank;
    double total = costOfRank[lowest];
    while (lowest > 0 && total + costOfRank[lowest - 1] <= 1)
        total += costOfRank[--lowest];

    const std::size_t count = list.size();
    if (lowest > 0)
        std::erase_if(list, [&](const auto& item) { return rank(item) < lowest; });
    auto firstKept = list.begin();
    for (; total > 1 && firstKept != list.end(); ++firstKept)
        total -= cost(*firstKept);
    list.erase(list.begin(), firstKept);
    return list.size() < count;
}

} // namespace epicycle
