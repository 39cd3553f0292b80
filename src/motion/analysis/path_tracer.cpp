#include "motion/analysis/path_tracer.h"

namespace epicycle {
namespace {

constexpr double stretchDuration = 0.25; // Seconds.
constexpr int segmentsInStretch = 7; // A prime, so that whole turns seldom fall on the samples.
constexpr int halvings = 5;
constexpr double tolerance = 0.1; // Pixels.
constexpr std::int64_t mostRememberedPoints = 1'000'000;

/// Whether the points lie on a steady, straight line from the first to `end`, on one side of the pivot.
bool isStraight(std::span<const PathPoint> points, const PathPoint& end)
{
    const PathPoint& start = points.front();
    return std::ranges::all_of(points, [&](const PathPoint& point) {
        const Vec2 onLine = lerp(start.position, end.position, (point.time - start.time) / stretchDuration);
        return length(point.position - onLine) <= tolerance / 10 && (point.depth <=> 0) == (end.depth <=> 0)
               && point.size == end.size && (point.age == end.age || end.continues(point));
    });
}

/// For each start, the index of the end that is nearest. Its own wins if no other is clearly nearer.
std::vector<int> nearestEnds(std::span<const Vec2> starts, std::span<const Vec2> ends)
{
    std::vector<std::pair<double, int>> byX;
    for (int end = 0; end < std::ssize(ends); ++end) {
        if (isFinite(ends[end]))
            byX.emplace_back(ends[end].x, end);
    }
    std::ranges::sort(byX);
    std::vector<int> nearest;
    for (const Vec2 start : starts) {
        int& best = nearest.emplace_back(static_cast<int>(nearest.size()));
        double reach = length(ends[best] - start) - tolerance;
        const auto search = [&](auto from, const auto& to) {
            constexpr int mostTried = 64; // A match is among the first, and without one it hardly matters.
            for (int tried = 0; from != to && tried < mostTried && std::abs(from->first - start.x) < reach;
                 ++from, ++tried) {
                if (const double distance = length(ends[from->second] - start); distance < reach) {
                    reach = distance;
                    best = from->second;
                }
            }
        };
        const auto middle = std::ranges::lower_bound(byX, std::pair(start.x, 0));
        search(middle, byX.end());
        search(std::reverse_iterator(middle), byX.rend());
    }
    return nearest;
}

} // namespace

PathTracer::PathTracer(SharedScene scene)
    : m_evaluator(std::move(scene))
{
}

std::vector<PathPoint> PathTracer::trace(InstanceIndex instance, double from, double to, PointBudget& budget)
{
    // A trail far longer than its loop would only cover itself again and again.
    const Settings& settings = m_evaluator.scene().settings();
    from = std::max(
        from, settings.animation().wraps() ? to - 4 * std::max(settings.animation().duration, 64.0) : 0);

    const auto stretchAt = [](double time) {
        return static_cast<std::int64_t>(std::floor(time / stretchDuration));
    };
    std::vector<PathPoint> points{pointAt(instance, to)};
    for (std::int64_t index = stretchAt(to); index >= stretchAt(from); --index) {
        const Stretch& part = stretch(instance, index);
        if (!budget.spend(std::ssize(part.points), part.actionsApplied)) {
            from = std::min(static_cast<double>(index + 1) * stretchDuration, to);
            break;
        }
        std::copy_if(part.points.rbegin(), part.points.rend(), std::back_inserter(points),
                     [&](const PathPoint& point) { return point.time > from && point.time < to; });
    }
    if (points.back().time > from)
        points.push_back(pointAt(instance, from));
    std::ranges::reverse(points);
    std::erase_if(points, [](const PathPoint& point) { return !isFinite(point.position); });
    return points;
}

InstanceIndex PathTracer::copyBeforeSeam(InstanceIndex instance)
{
    const Scene& scene = m_evaluator.scene();
    const auto [node, copy] = std::pair(scene.instances()[instance].node, scene.instances()[instance].copy);
    if (scene.graph().instanceCount(node) == 1)
        return instance;
    std::vector<int>& copies = m_copiesBeforeSeam[node];
    if (copies.empty()) {
        std::vector<Vec2> starts;
        std::vector<Vec2> ends;
        for (int other = 0; other < scene.graph().instanceCount(node); ++other) {
            starts.push_back(pointAt(instance - copy + other, 0).position);
            ends.push_back(pointAt(instance - copy + other, scene.animation().duration).position);
        }
        copies = nearestEnds(starts, ends);
    }
    return instance - copy + copies[copy];
}

PathPoint PathTracer::pointAt(InstanceIndex instance, double time)
{
    if (const Settings& settings = m_evaluator.scene().settings(); settings.animation().wraps()) {
        constexpr int mostLoops = 64;
        for (int loops = 0; loops < mostLoops && !hasReached(time, -loops * settings.animation().duration);
             ++loops)
            instance = copyBeforeSeam(instance);
    }
    const Placement placement = m_evaluator.placement(instance, time);
    const Scene& scene = m_evaluator.scene();
    const double seen = scene.animation().lookBack(time);
    return {time, placement.position(), placement.depth,
            scene.nodeOf(instance).trail.shrinks ? scene.farSideAt(instance, seen).scale : 1,
            scene.shotAge(instance, seen).value_or(-1)};
}

const PathTracer::Stretch& PathTracer::stretch(InstanceIndex instance, std::int64_t index)
{
    if (m_rememberedPoints > mostRememberedPoints) {
        m_stretches.clear();
        m_rememberedPoints = 0;
    }
    const auto [entry, isNew] = m_stretches.try_emplace({instance, index});
    Stretch& result = entry->second;
    if (!isNew)
        return result;

    const auto sample = [&](int segment) {
        return pointAt(instance,
                       (static_cast<double>(index) + static_cast<double>(segment) / segmentsInStretch)
                           * stretchDuration);
    };
    const std::size_t workBefore = m_evaluator.work();
    PathPoint previous = sample(0);
    for (int segment = 1; segment <= segmentsInStretch; ++segment) {
        const PathPoint next = sample(segment);
        refine(instance, previous, next, halvings, result.points);
        previous = next;
    }
    result.actionsApplied = static_cast<std::int64_t>(m_evaluator.work() - workBefore);
    if (isStraight(result.points, previous))
        result.points = std::vector{result.points.front()};
    m_rememberedPoints += std::ssize(result.points) + 4; // The entry itself takes as much room as four.
    return result;
}

void PathTracer::refine(InstanceIndex instance, const PathPoint& from, const PathPoint& to, int levels,
                        std::vector<PathPoint>& points)
{
    if (levels > 0) {
        const PathPoint middle = pointAt(instance, (from.time + to.time) / 2);
        if (length(middle.position - lerp(from.position, to.position, 0.5)) > tolerance
            || (from.age != to.age && !to.continues(from))) {
            refine(instance, from, middle, levels - 1, points);
            refine(instance, middle, to, levels - 1, points);
            return;
        }
    }
    points.push_back(from);
}

} // namespace epicycle
