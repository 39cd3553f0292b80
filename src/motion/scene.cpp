#include "motion/scene.h"

#include <algorithm>
#include <charconv>

namespace epicycle {

std::string Scene::idOf(InstanceIndex instance) const
{
    std::string suffix;
    int copy = m_instances[instance].copy;
    for (NodeIndex ring = graph().ring(m_instances[instance].node); ring != noIndex;
         ring = graph().outerRing(ring)) {
        suffix.insert(0, '#' + std::to_string(copy % node(ring).copies));
        copy /= node(ring).copies;
    }
    return nodeOf(instance).id + suffix;
}

InstanceIndex Scene::findInstance(std::string_view id) const
{
    const NodeIndex found = graph().find(id.substr(0, id.find('#')));
    if (found == noIndex)
        return noIndex;
    InstanceIndex instance = firstInstance(found);
    int stride = 1;
    for (NodeIndex ring = graph().ring(found); ring != noIndex; ring = graph().outerRing(ring)) {
        const std::size_t mark = id.rfind('#');
        if (mark == std::string_view::npos)
            return noIndex;
        int copy = -1;
        const char* const end = id.data() + id.size();
        if (std::from_chars(id.data() + mark + 1, end, copy).ptr != end || copy < 0
            || copy >= node(ring).copies)
            return noIndex;
        instance += copy * stride;
        stride *= node(ring).copies;
        id = id.substr(0, mark);
    }
    return id == node(found).id ? instance : noIndex;
}

std::vector<bool> Scene::hiddenNodes() const
{
    std::vector<NodeIndex> hidden;
    for (NodeIndex index = 0; index < std::ssize(m_project.nodes); ++index) {
        if (node(index).hidden)
            hidden.push_back(index);
    }
    return graph().descendantsOf(hidden);
}

std::size_t Scene::stepOfAction(InstanceIndex instance, std::size_t action) const
{
    const auto all = steps(instance);
    return static_cast<std::size_t>(std::ranges::find(all, action, &Step::indexInFile) - all.begin());
}

std::size_t Scene::stepOfSerial(InstanceIndex instance, int serial) const
{
    const Node& owner = nodeOf(instance);
    return stepOfAction(instance, static_cast<std::size_t>(owner.find(serial) - owner.actions.data()));
}

KeyValue Scene::valueAt(InstanceIndex instance, const Keyable& property, double time) const
{
    const CopyTime now = copyTime(instance, time);
    if (property.isProgress()) {
        const Step& step = steps(instance)[stepOfSerial(instance, property.address.action)];
        return hasReached(now.clock, step.start) ? progressOf(m_instances[instance], step, now.clock) : 0;
    }
    const NodeKeys* keys = keysOf(m_instances[instance].node);
    const KeyChannel* channel = keys ? keys->find(property.address) : nullptr;
    if (keys && !channel && valueOf(nodeOf(instance), property) == Value())
        channel = keys->find({property.address.part, property.info->follows, property.address.action});
    return channel ? keyValueOf(keys->valueOf(*channel, now), property.componentCount())
                   : baseValue(nodeOf(instance), property);
}

double Scene::keyedProgress(const Instance& instance, const Step& step, double clock, double progress)
{
    return step.keys->progress->at({clock, instance.placeInRing}, {progress})
        .value_or(Components{progress})[0];
}

double Scene::leadOf(const Instance& instance, const Step& step, double clock) const
{
    if (!instance.poseKeys || !step.takesLead)
        return step.lead;
    const int copies = node(instance.node).copies;
    return (instance.copy % copies) * instance.poseKeys->arcAt({clock, instance.placeInRing}) / copies;
}

Action Scene::keyedAction(const Instance& instance, const Step& step, double clock)
{
    Action action = step.keys->bare;
    instance.poseKeys->apply(action, {clock, instance.placeInRing}, Part::Action, action.serial);
    return action;
}

bool Scene::isTilted(const Instance& instance, const Step& step, double clock)
{
    return step.keys && step.action->type().hasDepth ? keyedAction(instance, step, clock).isTilted()
                                                     : step.action->isTilted();
}

const Step* Scene::circlingStep(InstanceIndex instance, double time) const
{
    const double now = clock(instance, time);
    const Step* found = nullptr;
    for (const Step& step : steps(instance)) {
        if (step.action->type().circles() && (!found || hasReached(now, step.start)))
            found = &step;
    }
    return found;
}

} // namespace epicycle
