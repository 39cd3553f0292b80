#include "motion/scene.h"

#include "motion/evaluator.h"

#include <utility>

namespace epicycle {

class Scene::Compiler {
public:
    explicit Compiler(const std::shared_ptr<Scene>& scene)
        : m_scene(*scene)
        , m_graph(scene->m_graph)
        , m_evaluator(scene)
    {
    }

    void compile()
    {
        m_scene.m_firstInstance.resize(m_scene.m_project.nodes.size());
        m_scene.m_instances.reserve(m_scene.m_project.nodes.size());
        for (const NodeIndex node : m_graph.order())
            addInstances(node);
        for (InstanceIndex instance = 0; instance < std::ssize(m_scene.m_instances); ++instance)
            workOutConstants(instance);
        orderTree();
    }

private:
    /// The instance of a dependency that this copy of a node refers to.
    InstanceIndex counterpart(NodeIndex dependency, NodeIndex node, int copy) const
    {
        if (dependency == noIndex)
            return noIndex;
        return m_scene.firstInstance(dependency)
               + copy / (m_graph.instanceCount(node) / m_graph.instanceCount(dependency));
    }

    double delayOf(NodeIndex node, int copy) const
    {
        double delay = 0;
        for (NodeIndex ring = m_graph.ring(node); ring != noIndex; ring = m_graph.outerRing(ring)) {
            delay += (copy % m_scene.node(ring).copies) * m_scene.node(ring).delay;
            copy /= m_scene.node(ring).copies;
        }
        return delay;
    }

    void addInstances(NodeIndex index)
    {
        const Node& node = m_scene.node(index);
        const std::vector<std::size_t> order = appliedOrder(node.actions);
        m_scene.m_firstInstance[index] = static_cast<InstanceIndex>(m_scene.m_instances.size());
        for (int copy = 0; copy < m_graph.instanceCount(index); ++copy) {
            Instance instance{.node = index,
                              .copy = copy,
                              .parent = counterpart(m_graph.parent(index), index, copy),
                              .firstStep = m_scene.m_steps.size(),
                              .stepCount = order.size(),
                              .delay = delayOf(index, copy),
                              .rest = node.rest};
            const double lead = (copy % node.copies) * node.arc / node.copies;
            bool hasCircled = false;
            for (const std::size_t i : order) {
                const Action& action = node.actions[i];
                Step step{.action = &action, .indexInFile = i, .end = action.timing.end()};
                if (const NodeId* pivot = action.pivotNode())
                    step.pivot = counterpart(m_graph.find(*pivot), index, copy);
                else if (const auto point = action.pivot())
                    step.pivotAtStart = step.pivotAtEnd = std::get<Vec2>(*point);
                else if (action.as<SpikeBall>())
                    instance.removedFrom = std::min(instance.removedFrom, action.timing.start);
                if (action.type().circles() && (!std::exchange(hasCircled, true) || action.as<Orbit>()))
                    step.lead = lead;
                m_scene.m_steps.push_back(step);
            }
            m_scene.m_instances.push_back(instance);
        }
    }

    // The evaluator reads only the constants of earlier instances and steps, which are ready by now.
    void workOutConstants(InstanceIndex index)
    {
        const Instance& instance = m_scene.m_instances[index];
        double allEnded = 0;
        for (std::size_t i = 0; i < instance.stepCount; ++i) {
            Step& step = m_scene.m_steps[instance.firstStep + i];
            const double start = step.action->timing.start;
            if (step.action->type().replays)
                step.incomingAtStart = m_evaluator.poseBeforeStep(index, i, start + instance.delay);
            if (step.pivot != noIndex) {
                step.pivotAtStart = instance.copy == 0 ? m_evaluator.pivotOfStep(index, i, start)
                                                       : m_scene.steps(index - instance.copy)[i].pivotAtStart;
                if (std::isfinite(step.end))
                    step.pivotAtEnd = m_evaluator.pivotOfStep(index, i, step.end + instance.delay);
            }
            allEnded = std::max(allEnded, step.end);
            if (std::isfinite(allEnded)) {
                step.settled = m_evaluator.poseBeforeStep(index, i + 1, allEnded + instance.delay);
                step.settledFrom = allEnded;
            }
        }
    }

    void orderTree()
    {
        // Children as linked lists, filled backwards so that each comes out in file order.
        const std::size_t count = m_scene.m_instances.size();
        std::vector<InstanceIndex> firstChild(count, noIndex);
        std::vector<InstanceIndex> nextSibling(count, noIndex);
        InstanceIndex firstRoot = noIndex;
        for (auto node = static_cast<NodeIndex>(m_scene.m_project.nodes.size()) - 1; node >= 0; --node) {
            for (int copy = m_graph.instanceCount(node) - 1; copy >= 0; --copy) {
                const InstanceIndex instance = m_scene.firstInstance(node) + copy;
                const InstanceIndex parent = m_scene.m_instances[instance].parent;
                nextSibling[instance] =
                    std::exchange(parent == noIndex ? firstRoot : firstChild[parent], instance);
            }
        }
        m_scene.m_treeOrder.reserve(count);
        for (std::vector<InstanceIndex> pending{firstRoot}; !pending.empty();) {
            const InstanceIndex instance = pending.back();
            pending.pop_back();
            if (instance == noIndex)
                continue;
            m_scene.m_treeOrder.push_back(instance);
            pending.insert(pending.end(), {nextSibling[instance], firstChild[instance]});
        }
    }

    Scene& m_scene;
    const NodeGraph& m_graph;
    Evaluator m_evaluator;
};

SharedScene Scene::compile(Project project, Problems& problems)
{
    auto graph = NodeGraph::build(project, problems);
    if (!graph)
        return nullptr;
    auto scene = std::make_shared<Scene>();
    scene->m_project = std::move(project);
    scene->m_graph = std::move(*graph);
    Compiler(scene).compile();
    return scene;
}

std::string Scene::idOf(InstanceIndex instance) const
{
    std::string suffix;
    int copy = m_instances[instance].copy;
    for (NodeIndex ring = m_graph.ring(m_instances[instance].node); ring != noIndex;
         ring = m_graph.outerRing(ring)) {
        suffix.insert(0, '#' + std::to_string(copy % node(ring).copies));
        copy /= node(ring).copies;
    }
    return nodeOf(instance).id + suffix;
}

std::size_t Scene::stepOfAction(InstanceIndex instance, std::size_t action) const
{
    const auto all = steps(instance);
    return static_cast<std::size_t>(std::ranges::find(all, action, &Step::indexInFile) - all.begin());
}

const Step* Scene::circlingStep(InstanceIndex instance, double time) const
{
    const double now = clock(instance, time);
    const Step* found = nullptr;
    for (const Step& step : steps(instance)) {
        if (step.action->type().circles() && (!found || hasReached(now, step.action->timing.start)))
            found = &step;
    }
    return found;
}

} // namespace epicycle
