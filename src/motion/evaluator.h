#pragma once

#include "motion/placement.h"
#include "motion/scene.h"
#include "motion/time_table.h"

namespace epicycle {

/// Works out poses at any time. Results depend only on the scene and the time; all that an evaluator holds is
/// scratch memory, so each thread needs its own. A time before 0 is a look back.
class Evaluator {
public:
    explicit Evaluator(SharedScene scene)
        : m_scene(std::move(scene))
    {
    }

    const Scene& scene() const { return *m_scene; }

    /// Every instance's placement, valid until the next seek.
    std::span<const Placement> seek(double time);

    /// One instance's placement, at the cost of only what it depends on.
    Placement placement(InstanceIndex instance, double time);

    /// From the space in which the instance's pose is given to the stage.
    Affine parentSpace(InstanceIndex instance, double time);

    /// The pose in the parent's space.
    Pose pose(InstanceIndex instance, double time);

    /// The pose that the steps before this one give.
    Pose poseBeforeStep(InstanceIndex instance, std::size_t step, double time);

    /// Where a step's pivot is, in the parent's space, whether or not the step is running.
    Vec2 pivotOfStep(InstanceIndex instance, std::size_t step, double time);

private:
    class Run;

    struct Request {
        InstanceIndex instance = noIndex;
        double time = 0;
    };

    const Placement& lookUp(InstanceIndex instance, double time);
    void resolveMissing();
    auto answer(InstanceIndex instance, double time, const auto& question);

    SharedScene m_scene;
    std::vector<Placement> m_frame;
    double m_frameTime = 0;
    TimeTable<Placement> m_otherTimes;
    TimeTable<Pose> m_incomingPoses;
    std::vector<Request> m_missing;
};

} // namespace epicycle
