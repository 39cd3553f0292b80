#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"
#include "render/draw_list_builder.h"

namespace epicycle {

using JointIndex = int;

/// A space that moves within its parent's: scale, rotate, add position. It has y down, and its times count
/// from the export's first frame. Nested joints shear just as nested nodes do.
struct Joint {
    JointIndex parent = noIndex; ///< Always an earlier one.
    InstanceIndex instance = noIndex;
    Track x;
    Track y;
    Track rotation;

    /// Formats animate a scale as one pair, so these two are the same, or one of them is constant.
    Track scaleX = Track::constant(1);
    Track scaleY = Track::constant(1);

    /// Whichever scale has the keyframes, and the pair at one of those.
    const Track& scaleKeys() const { return scaleX.isConstant() ? scaleY : scaleX; }
    Vec2 scaleAtKey(const Keyframe& key) const;
};

/// The bearing of an arm. Rounding alone would swing one of no length about wildly.
double steadyBearing(Vec2 arm);

/// A scene's motion as keyframed joints. No painted point strays from the evaluator's by more than the
/// export's tolerance, which the joints along a chain share between them.
class Rig {
public:
    static constexpr JointIndex stage = 0; ///< Maps the stage to the picture.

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

    /// A joint at a link's start whose x axis points along it, and the link's length.
    struct Arm {
        JointIndex joint = noIndex;
        Track length;
    };

    /// An instance's pose in its parent's space, with y down. The position is given twice: as x and y, and as
    /// an arm that swings about the pivot. As an arm, a circular orbit is two keyframes, however many turns
    /// it makes.
    struct Motion {
        Track scaleX;
        Track scaleY;
        Track x;
        Track y;
        Track rotation;
        Track pivotX;
        Track pivotY;
        Track bearing;
        Track radius;
        Track rotationOnArm;
    };

    /// Every instance is taken to paint at least `leastReach` from its origin, whatever its look.
    explicit Rig(ExportJob& job, double leastReach = 0);

    const Extent& extent(InstanceIndex instance) const { return m_extents[instance]; }

    /// The times at which a signal is read, from one frame up to another: every frame, and more at a low
    /// rate.
    std::span<const double> times(std::int64_t firstFrame, std::int64_t lastFrame) const;

    /// The joint whose space is the instance's own. It is made on the first call, as are those above it.
    JointIndex jointOf(InstanceIndex instance);

    Motion motionOf(InstanceIndex instance);

    Arm addArm(InstanceIndex instance);
    JointIndex add(Joint joint);
    const Joint& joint(JointIndex index) const { return m_joints[index]; }
    std::vector<Joint> takeJoints() { return std::move(m_joints); }

private:
    void measure(double leastReach);
    JointIndex addJointsOf(InstanceIndex instance, JointIndex parent);
    Vec2 pivotOf(InstanceIndex instance, double time);

    ExportJob& m_job;
    Evaluator& m_evaluator;
    double m_start;
    std::int64_t m_timesPerFrame;
    std::vector<double> m_times;
    std::vector<Extent> m_extents;
    std::vector<JointIndex> m_jointOfInstance;
    std::vector<Joint> m_joints;
};

} // namespace epicycle
