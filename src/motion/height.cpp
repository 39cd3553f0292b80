#include "motion/height.h"

namespace epicycle {

double ownHeight(const Scene& scene, InstanceIndex instance, double time)
{
    const NodeIndex node = scene.instances()[instance].node;
    const bool mayDiffer = scene.hasKeys(node, Part::Node) || scene.varies(node, Part::Node);
    const auto height = mayDiffer ? findKeyable(scene.node(node), {Part::Node, "height"}) : std::nullopt;
    return height ? std::get<double>(scene.valueAt(instance, *height, time)) : scene.node(node).height;
}

InstanceIndex baseOfHeight(const Scene& scene, InstanceIndex instance, double time)
{
    const Step* circling = scene.circlingStep(instance, time);
    return circling && circling->pivot != noIndex ? circling->pivot : scene.instances()[instance].parent;
}

} // namespace epicycle
