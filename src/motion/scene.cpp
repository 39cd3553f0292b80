#include "motion/scene.h"

#include <algorithm>
#include <charconv>
#include <ranges>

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

std::vector<NodeIndex> Scene::nodesChangedFrom(const Scene& other) const
{
    std::vector<NodeIndex> changed;
    for (NodeIndex index = 0; index < std::ssize(m_project.nodes); ++index) {
        if (m_project.nodes[index] != other.m_project.nodes[index])
            changed.push_back(index);
    }
    return changed;
}

std::vector<bool> Scene::hiddenNodes() const
{
    std::vector<NodeIndex> hidden;
    for (NodeIndex index = 0; index < std::ssize(m_project.nodes); ++index) {
        if (node(index).hidden)
            hidden.push_back(index);
    }
    std::vector<bool> marked = graph().descendantsOf(hidden);
    for (std::size_t node = 0; node < m_isPicked.size(); ++node)
        marked[node] = marked[node] || !m_isPicked[node];
    return marked;
}

SharedScene Scene::showingOnly(std::span<const NodeIndex> nodes) const
{
    auto scene = std::make_shared<Scene>(*this);
    scene->m_isPicked = graph().descendantsOf(nodes);
    return scene;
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
    if (keys && !channel && !property.info->follows.empty() && valueOf(nodeOf(instance), property) == Value())
        channel = keys->find({property.address.part, property.info->follows, property.address.action});
    if (channel)
        return keyValueOf(keys->valueOf(*channel, now), property.componentCount());
    const Variations* variations = variationsOf(m_instances[instance].node);
    if (!variations || !variations->affects(property))
        return baseValue(nodeOf(instance), property);
    const Components value = property.clamped(variations->unclamped(property, now.instance));
    return property.kind == Kind::Integer ? std::round(value[0])
                                          : keyValueOf(value, property.componentCount());
}

double Scene::keyedProgress(const Instance& instance, const Step& step, double clock, double progress)
{
    return step.keys->progress->at(instance.timeAt(clock), {progress}).value_or(Components{progress})[0];
}

double Scene::leadOf(const Instance& instance, const Step& step, double clock) const
{
    if (!instance.poseKeys || !step.takesLead)
        return step.lead;
    const int copies = node(instance.node).copies;
    return (instance.copy % copies) * instance.poseKeys->arcAt(instance.timeAt(clock)) / copies;
}

Action Scene::keyedAction(const Instance& instance, const Step& step, double clock)
{
    Action action = step.keys->bare;
    if (step.extras && step.extras->varied)
        action.effect = *step.extras->varied;
    instance.poseKeys->apply(action, instance.timeAt(clock), Part::Action, action.serial);
    return action;
}

bool Scene::isTilted(const Instance& instance, const Step& step, double clock)
{
    return step.keys && step.action->type().hasDepth ? keyedAction(instance, step, clock).isTilted()
                                                     : epicycle::isTilted(step.effect());
}

FarSide Scene::farSideOf(const Instance& instance, const Step& step, double clock) const
{
    const auto farSide = [&]<class Type>(const Type& typed) {
        if constexpr (Type::type.hasDepth)
            return typed.farSideAfter(progressOf(instance, step, clock), leadOf(instance, step, clock));
        else
            return FarSide{};
    };
    return step.keys ? std::visit(farSide, keyedAction(instance, step, clock).effect)
                     : std::visit(farSide, step.effect());
}

FarSide Scene::farSideAt(InstanceIndex instance, double time) const
{
    for (const Step& step : steps(instance) | std::views::reverse) {
        const double then = std::min(clock(instance, time), step.releasedFrom);
        if (hasReached(then, step.start) && isTilted(m_instances[instance], step, then))
            return farSideOf(m_instances[instance], step, then);
    }
    return {};
}

std::optional<double> Scene::firedAt(InstanceIndex instance, const Step& step, double time) const
{
    if (!step.action->type().emits || waitsOutDelay(m_instances[instance], time))
        return std::nullopt;
    return step.action->timing.passStart(clock(instance, time), step.wait, animation().wraps());
}

std::optional<double> Scene::shotAge(InstanceIndex instance, double time) const
{
    if (!m_instances[instance].emits)
        return 0.0;
    for (const Step& step : steps(instance) | std::views::reverse) {
        if (const auto fired = firedAt(instance, step, time))
            return clock(instance, time) - *fired;
    }
    return std::nullopt;
}

const Step* Scene::holdingStep(InstanceIndex instance, double time) const
{
    const Step* circling = circlingStep(instance, time);
    for (const Step& step : steps(instance)) {
        if (circling && &step > circling && step.action->type().letsGo
            && hasReached(clock(instance, time), step.extras->flight.start))
            return nullptr;
    }
    return circling;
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
