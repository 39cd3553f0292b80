#pragma once

#include "export/baking/rig.h"

#include <map>

namespace epicycle {

/// The joints that carry a storyboard's layers. Each instance gets those that need the fewest keyframes.
class JointTree {
public:
    static constexpr JointIndex stage = 0; ///< Maps the stage to the picture.

    JointTree(const ExportJob& job, const Rig& rig);

    /// The joint whose space is the instance's own. It is made on the first call, as are those above it.
    JointIndex jointOf(InstanceIndex instance);

    /// For a ring whose copies each make the same motion about the pivot, turned, but do not turn as one. The
    /// motion is null, and the joint is that of `jointOf`, where nothing would be saved.
    std::pair<JointIndex, std::shared_ptr<const SharedMotion>> sharedMotionOf(InstanceIndex instance);

    JointIndex add(Joint joint);
    std::vector<Joint> take() { return std::move(m_joints); }

private:
    /// Joints that are yet to be added, each within the one before.
    struct Chain {
        JointIndex base = noIndex;
        std::vector<Joint> joints;
        bool beginsWithPivot = false; ///< Which later copies can then share.
        double cost = 0; ///< In keyframes.
        bool isSure = false; ///< To keep to the tolerance, without a check.
    };

    /// The latest joints under a parent on which a sibling may be able to ride.
    struct Siblings {
        JointIndex leader = noIndex;
        JointIndex pivot = noIndex;
    };

    struct Ring {
        Joint pivot;
        JointIndex pivotJoint = noIndex;
        std::shared_ptr<const SharedMotion> motion;

        /// What turns the motion into a copy's, if anything does.
        std::optional<Joint> turnTo(const PoseSamples& copy) const;
    };

    Ring ringFrom(InstanceIndex first) const;
    JointIndex addJointsOf(InstanceIndex instance, JointIndex parent);
    std::vector<Chain> chainsOf(InstanceIndex instance, JointIndex parent, const PoseSamples& samples,
                                double looseness) const;
    Affine transformOf(const Chain& chain, JointIndex parent, double time) const;

    const Scene& m_scene;
    const Rig& m_rig;
    std::vector<JointIndex> m_jointOfInstance;
    std::vector<Joint> m_joints;
    std::map<JointIndex, Siblings> m_siblings;
    std::map<InstanceIndex, Ring> m_rings; ///< By their first copies.
};

} // namespace epicycle
