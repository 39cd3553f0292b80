#pragma once

#include "model/math/pose.h"
#include "model/math/rounding.h"

namespace epicycle {

/// What each kind of value becomes under a map that turns, scales, mirrors or shifts.
class SpaceChange {
public:
    explicit SpaceChange(const Affine& map)
        : m_map(map)
        , m_pose(Pose::of(map))
    {
    }

    /// Whether it changes any angle.
    bool turns() const { return m_pose.rotation != 0 || mirrors(); }
    bool mirrors() const { return m_pose.scale.y < 0; }

    Vec2 point(Vec2 value) const { return roundForFile(m_map.map(value)); }
    Vec2 offset(Vec2 value) const { return roundForFile(m_map.mapVector(value)); }
    double length(double value) const { return roundForFile(value * m_pose.scale.x); }
    Vec2 scale(Vec2 value) const
    {
        return roundForFile({value.x * m_pose.scale.x, value.y * m_pose.scale.y});
    }
    double sweep(double degrees) const { return mirrors() ? 0 - degrees : degrees; }
    double heading(double degrees) const { return roundForFile(sweep(degrees) + m_pose.rotation); }

private:
    Affine m_map;
    Pose m_pose;
};

} // namespace epicycle
