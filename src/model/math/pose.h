#pragma once

#include "model/math/geometry.h"

namespace epicycle {

/// Where a node is in its parent's space.
struct Pose {
    Vec2 position;
    double rotation = 0;
    Vec2 scale{1, 1};
    double opacity = 1;
    double depth = 0; ///< Set by a tilted orbit; positive is nearer than the pivot.
    double facing = 0; ///< The part of the rotation that comes from facing along an orbit.

    bool operator==(const Pose&) const = default;

    /// Adds a bearing to the rotation, in place of the one that was added before.
    void face(double bearing)
    {
        rotation = rotation - facing + bearing;
        facing = bearing;
    }

    void clampOpacity() { opacity = std::min(std::max(opacity, 0.0), 1.0); }

    Affine transform() const
    {
        const Vec2 x = direction(rotation);
        return {x * scale.x, Vec2{-x.y, x.x} * scale.y, position};
    }

    /// The pose with this transform, less any shear.
    static Pose of(const Affine& transform)
    {
        const double scaleX = length(transform.xAxis);
        if (scaleX == 0)
            return {.position = transform.origin, .scale = {0, length(transform.yAxis)}};
        return {.position = transform.origin,
                .rotation = bearing(transform.xAxis),
                .scale = {scaleX, cross(transform.xAxis / scaleX, transform.yAxis)}};
    }
};

/// What being on the far side of a tilted orbit multiplies a pose by.
struct FarSide {
    double scale = 1;
    double opacity = 1;

    void apply(Pose& pose) const
    {
        pose.scale = pose.scale * scale;
        pose.opacity *= opacity;
    }
};

/// Turns a point clockwise about a pivot.
inline Vec2 rotatePoint(Vec2 point, Vec2 pivot, double angle)
{
    return pivot + turn(point - pivot, angle);
}

/// Turns the position about a pivot and sets, rather than adds to, the rotation, as the cocos2d recipe does.
inline Pose rotateAroundPoint(Pose pose, Vec2 pivot, double angle)
{
    pose.position = rotatePoint(pose.position, pivot, angle);
    pose.rotation = angle;
    return pose;
}

} // namespace epicycle
