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

} // namespace epicycle
