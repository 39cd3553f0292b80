#pragma once

#include "motion/analysis/point_budget.h"
#include "motion/evaluator.h"

#include <map>

namespace epicycle {

struct PathPoint {
    double time = 0;
    Vec2 position;
    double depth = 0;
    double size = 1; ///< The far size, for a trail that shrinks.
    double age = 0; ///< Of its shot, and -1 while none is in flight.

    /// Whether the line goes on to here from an earlier point, which it does not from one shot to the next.
    bool continues(const PathPoint& earlier) const { return earlier.age >= 0 && age >= earlier.age; }
};

/// Follows instances across the stage, for trails and motion paths. It samples more finely where a path
/// bends, at times that depend on neither the range asked for nor the project's length, so that a trail does
/// not shimmer and can be remembered.
class PathTracer {
public:
    explicit PathTracer(SharedScene scene);

    /// The path between two times, with both ends exact. Before 0 it is a look back. When the budget runs
    /// out, the result is only the latest part.
    std::vector<PathPoint> trace(InstanceIndex instance, double from, double to, PointBudget& budget);

    PathPoint pointAt(InstanceIndex instance, double time);

private:
    /// A quarter of a second of a path, without its end point.
    struct Stretch {
        std::vector<PathPoint> points;
        std::int64_t actionsApplied = 0;
    };

    /// A ring's copies may change places as it loops, so a look back goes on along the copy that ends where
    /// this one begins.
    InstanceIndex copyBeforeSeam(InstanceIndex instance);
    const Stretch& stretch(InstanceIndex instance, std::int64_t index);
    void refine(InstanceIndex instance, const PathPoint& from, const PathPoint& to, int levels,
                std::vector<PathPoint>& points);

    Evaluator m_evaluator;
    std::map<std::pair<InstanceIndex, std::int64_t>, Stretch> m_stretches;
    std::int64_t m_rememberedPoints = 0;
    std::map<NodeIndex, std::vector<int>> m_copiesBeforeSeam;
};

} // namespace epicycle
