#pragma once

#include "motion/placement.h"
#include "motion/scene.h"
#include "motion/time_table.h"

namespace epicycle {

class Batches;

/// Works out poses at any time. Results depend only on the scene and the time; all that an evaluator holds is
/// scratch memory, so each thread needs its own. A time before 0 is a look back.
class Evaluator {
public:
    explicit Evaluator(SharedScene scene);
    Evaluator(Evaluator&& other) noexcept;
    Evaluator& operator=(Evaluator&& other) noexcept;
    ~Evaluator();

    const Scene& scene() const { return *m_scene; }

    /// Takes now all the memory that seeking will need, as far as ScratchNeeds can predict it.
    void reserve();

    /// How many actions it has applied one by one.
    std::size_t work() const { return m_work; }

    /// Every instance's placement, valid until the next seek. Seeking the same time again costs nothing.
    std::span<const Placement> seek(double time);

    /// Does the latest seek of the evaluator of a scene before an edit, at the cost of what the edit touched.
    /// It does nothing if that is much.
    void resume(const Evaluator& earlier);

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

    /// Where the shot of an emit was fired. None if it has none in flight.
    std::optional<Emit::Muzzle> muzzleOfStep(InstanceIndex instance, std::size_t step, double time);

private:
    class Run;

    struct Request {
        InstanceIndex instance = noIndex;
        double time = 0;

        bool operator==(const Request&) const = default;
    };

    const Placement& lookUp(InstanceIndex instance, double time);
    const Placement& remembered(InstanceIndex instance, double time);
    const MeasuredContour& measured(const Shape& shape);
    void forgetIfFull();
    void resolveMissing();
    auto answer(InstanceIndex instance, double time, const auto& question);

    SharedScene m_scene;
    std::unique_ptr<Batches> m_batches; ///< Made by the first seek.
    std::vector<Placement> m_frame;
    double m_frameTime = 0;
    InstanceIndex m_placedInFrame = 0;
    std::size_t m_work = 0;
    TimeTable<Placement> m_otherTimes;
    TimeTable<Pose> m_incomingPoses;
    std::vector<Request> m_missing;

    // The latest path whose shape is not fixed.
    Shape m_pathShape;
    Contour m_pathTrace;
    MeasuredContour m_pathLine;
};

} // namespace epicycle
