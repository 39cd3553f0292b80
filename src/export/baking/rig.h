#pragma once

#include "export/baking/joint.h"
#include "export/baking/pose_samples.h"
#include "render/draw_list_builder.h"

namespace epicycle {

/// A scene's motion as keyframes. No painted point strays from the evaluator's by more than the
/// export's tolerance, which the instances along a chain share between them.
class Rig {
public:
    /// The most that an instance does over the export.
    struct Extent {
        double scale = 0;
        double distance = 0; ///< From its parent's origin.
        double arm = 0; ///< From its pivot.
        double reach = 0; ///< From its origin to what it and its descendants paint, in its own space.
        double magnification = 1; ///< From its space to the picture.
        bool isDistorted = false; ///< Scaled unevenly, by itself or an ancestor.
        int moversAbove = 0; ///< Ancestors that have actions, and itself.
        int moversBelow = 0;
    };

    /// A joint on the stage at a link's start, whose x axis points along it, and the link's length.
    struct Arm {
        Joint joint;
        Track length;
    };

    /// Every instance is taken to paint at least `leastReach` from its origin, whatever its look.
    explicit Rig(ExportJob& job, double leastReach = 0);

    const Extent& extent(InstanceIndex instance) const { return m_extents[instance]; }

    /// The times at which a signal is read, from one frame up to another: every frame, and more at a low
    /// rate.
    std::span<const double> times(std::int64_t firstFrame, std::int64_t lastFrame) const;

    PoseSamples samplesOf(InstanceIndex instance) const;
    PoseTracks tracksOf(InstanceIndex instance) const;
    Arm armOf(InstanceIndex instance) const;

private:
    void measure(double leastReach);

    ExportJob& m_job;
    Evaluator& m_evaluator;
    double m_start;
    std::int64_t m_timesPerFrame;
    std::vector<double> m_times;
    std::vector<Extent> m_extents;
};

} // namespace epicycle
