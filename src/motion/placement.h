#pragma once

#include "model/math/pose.h"

namespace epicycle {

/// Where an instance is on the stage, with its parents applied.
struct Placement {
    Affine transform;
    double opacity = 1;
    double summedRotation = 0; ///< Up the tree. It knows the whole turns, which a transform forgets.
    double depth = 0;

    bool operator==(const Placement&) const = default;

    Vec2 position() const { return transform.origin; }
    bool isFinite() const
    {
        return transform.isFinite() && std::isfinite(opacity) && std::isfinite(summedRotation);
    }

    bool isVisible() const { return opacity > 0 && isFinite(); }

    /// In the parent's space, which for a root is the stage.
    static Placement of(const Pose& pose)
    {
        return {pose.transform(), pose.opacity, pose.rotation, pose.depth};
    }

    /// A child's placement, from the one that it has in this one's space.
    Placement operator*(const Placement& child) const
    {
        return {transform * child.transform, opacity * child.opacity, summedRotation + child.summedRotation,
                child.depth};
    }

    /// As a pose on the stage, which leaves out any shear.
    Pose pose() const
    {
        Pose result = Pose::of(transform);
        if (result.scale.x != 0) {
            const double unwrapped = unwrapNear(result.rotation, summedRotation);
            result.rotation = std::abs(unwrapped - summedRotation) < 1e-9 ? summedRotation : unwrapped;
        }
        result.opacity = opacity;
        result.depth = depth;
        return result;
    }
};

} // namespace epicycle
