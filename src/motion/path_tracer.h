#pragma once

#include "motion/evaluator.h"

#include <map>

namespace epicycle {

struct PathPoint {
    double time = 0;
    Vec2 position;
    double depth = 0;
};

/// Follows instances across the stage, for trails and motion paths. It samples more finely where a path
/// bends, at times that do not depend on the range asked for, so that a trail does not shimmer and can be
/// remembered.
class PathTracer {
public:
    explicit PathTracer(SharedScene scene);

    /// The path between two times, with both ends exact. Before 0 it is a look back.
    std::vector<PathPoint> trace(InstanceIndex instance, double from, double to);

    PathPoint pointAt(InstanceIndex instance, double time);

private:
    const std::vector<PathPoint>& stretch(InstanceIndex instance, std::int64_t index);
    void refine(InstanceIndex instance, const PathPoint& from, const PathPoint& to, int levels,
                std::vector<PathPoint>& points);

    Evaluator m_evaluator;
    double m_stretchDuration;
    std::map<std::pair<InstanceIndex, std::int64_t>, std::vector<PathPoint>> m_stretches;
    std::size_t m_rememberedPoints = 0;
};

} // namespace epicycle
