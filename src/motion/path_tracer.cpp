#include "motion/path_tracer.h"

namespace epicycle {
namespace {

constexpr double shortestStretch = 0.25; // Seconds.
constexpr double mostStretchesInProject = 256;
constexpr int segmentsInStretch = 7; // A prime, so that whole turns seldom fall on the samples.
constexpr int halvings = 5;
constexpr double tolerance = 0.1; // Pixels.
constexpr std::size_t mostRememberedPoints = 1'000'000;

} // namespace

PathTracer::PathTracer(SharedScene scene)
    : m_evaluator(std::move(scene))
    , m_stretchDuration(
          std::max(shortestStretch, m_evaluator.scene().settings().duration / mostStretchesInProject))
{
}

std::vector<PathPoint> PathTracer::trace(InstanceIndex instance, double from, double to)
{
    // A range far longer than the project keeps only its end, to bound the work.
    from = std::max(from, to - 4 * mostStretchesInProject * m_stretchDuration);
    if (!m_evaluator.scene().settings().loop)
        from = std::max(from, 0.0);

    std::vector<PathPoint> points{pointAt(instance, from)};
    const auto stretchAt = [this](double time) {
        return static_cast<std::int64_t>(std::floor(time / m_stretchDuration));
    };
    for (std::int64_t index = stretchAt(from); index <= stretchAt(to); ++index) {
        for (const PathPoint& point : stretch(instance, index)) {
            if (point.time > from && point.time < to)
                points.push_back(point);
        }
    }
    points.push_back(pointAt(instance, to));
    std::erase_if(points, [](const PathPoint& point) { return !isFinite(point.position); });
    return points;
}

PathPoint PathTracer::pointAt(InstanceIndex instance, double time)
{
    const Placement placement = m_evaluator.placement(instance, time);
    return {time, placement.position(), placement.depth};
}

const std::vector<PathPoint>& PathTracer::stretch(InstanceIndex instance, std::int64_t index)
{
    if (m_rememberedPoints > mostRememberedPoints) {
        m_stretches.clear();
        m_rememberedPoints = 0;
    }
    const auto [entry, isNew] = m_stretches.try_emplace({instance, index});
    std::vector<PathPoint>& points = entry->second;
    if (isNew) {
        const auto sample = [&](int segment) {
            return pointAt(instance,
                           (static_cast<double>(index) + static_cast<double>(segment) / segmentsInStretch)
                               * m_stretchDuration);
        };
        PathPoint previous = sample(0);
        for (int segment = 1; segment <= segmentsInStretch; ++segment) {
            const PathPoint next = sample(segment);
            refine(instance, previous, next, halvings, points);
            previous = next;
        }
        m_rememberedPoints += points.size();
    }
    return points;
}

void PathTracer::refine(InstanceIndex instance, const PathPoint& from, const PathPoint& to, int levels,
                        std::vector<PathPoint>& points)
{
    if (levels > 0) {
        const PathPoint middle = pointAt(instance, (from.time + to.time) / 2);
        if (length(middle.position - lerp(from.position, to.position, 0.5)) > tolerance) {
            refine(instance, from, middle, levels - 1, points);
            refine(instance, middle, to, levels - 1, points);
            return;
        }
    }
    points.push_back(from);
}

} // namespace epicycle
