#pragma once

#include "epicycle/runtime.h"
#include "model/math/pose.h"
#include "model/properties/color.h"

namespace epicycle::runtime {

// Between the public header's types and the engine's.

inline Vec2 inner(Point point)
{
    return {point.x, point.y};
}
inline epicycle::Pose inner(const Pose& pose)
{
    return {inner(pose.position), pose.rotation, inner(pose.scale), pose.opacity};
}
inline Point outer(Vec2 vector)
{
    return {vector.x, vector.y};
}
inline Pose outer(const epicycle::Pose& pose)
{
    return {outer(pose.position), pose.rotation, outer(pose.scale), pose.opacity};
}
inline Animation::Color outer(epicycle::Color color)
{
    return {color.red, color.green, color.blue, color.alpha};
}

} // namespace epicycle::runtime
