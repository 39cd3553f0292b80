#pragma once

#include "motion/scene.h"

namespace epicycle {

/// The node's `height` for this copy, with its keys.
double ownHeight(const Scene& scene, InstanceIndex instance, double time);

/// The earlier instance whose z this one's adds to: its pivot, or else its parent. It may be noIndex.
InstanceIndex baseOfHeight(const Scene& scene, InstanceIndex instance, double time);

/// How far an instance is above the stage's plane. `depthOf` gives an instance's depth at that time.
double zOf(const Scene& scene, InstanceIndex instance, double time, const auto& depthOf)
{
    double z = 0;
    for (; instance != noIndex; instance = baseOfHeight(scene, instance, time))
        z += ownHeight(scene, instance, time) + depthOf(instance);
    return z;
}

} // namespace epicycle
