#pragma once

#include "export/baking/keyframes.h"
#include "motion/scene.h"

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

    /// Formats animate a scale as one pair, so in a tree these two are the same, or one of them is constant.
    Track scaleX = Track::constant(1);
    Track scaleY = Track::constant(1);

    /// Whichever scale has the keyframes, and the pair at one of those.
    const Track& scaleKeys() const { return scaleX.isConstant() ? scaleY : scaleX; }
    Vec2 scaleAtKey(const Keyframe& key) const
    {
        return {scaleX.isConstant() ? scaleX.first() : key.value,
                scaleY.isConstant() ? scaleY.first() : key.value};
    }

    /// Whether x and y have their keyframes together, so that they can be written as one.
    bool movesInStep() const
    {
        return std::ranges::equal(x.keys, y.keys, [](Keyframe a, const Keyframe& b) {
            a.value = b.value;
            return a == b && a.curve != Keyframe::Curve::Eased;
        });
    }

    /// A pose has y up, so its clockwise is the other way round.
    Affine transformAt(double time) const
    {
        return Pose{{x.at(time), y.at(time)}, -rotation.at(time), {scaleX.at(time), scaleY.at(time)}}
            .transform();
    }

    /// One that stands still. Any shear is left out.
    static Joint of(const Affine& transform, JointIndex parent = noIndex, InstanceIndex instance = noIndex)
    {
        const Pose pose = Pose::of(transform);
        return {parent,
                instance,
                Track::constant(pose.position.x),
                Track::constant(pose.position.y),
                Track::constant(-pose.rotation),
                Track::constant(pose.scale.x),
                Track::constant(pose.scale.y)};
    }
};

/// Joints, each within the one before, that the copies of a ring all have within their own.
struct SharedMotion {
    std::vector<Joint> joints;
    double reach = 0; ///< Of all that a copy paints, from the first joint's parent.
};

} // namespace epicycle
