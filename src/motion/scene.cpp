#include "motion/scene.h"

#include "model/text.h"
#include "motion/evaluator.h"

#include <charconv>
#include <utility>

namespace epicycle {

namespace {

bool isWiredAlike(const Action& a, const Action& b)
{
    const auto references = [](const Action& action) {
        std::vector<std::string_view> ids{action.pivotNode() ? std::string_view(*action.pivotNode())
                                                             : std::string_view()};
        action.forEachReference([&ids](std::string_view /*key*/, const NodeId& id) { ids.emplace_back(id); });
        return ids;
    };
    return a.effect == b.effect
           || (a.type().looksBack == b.type().looksBack && references(a) == references(b));
}

bool isWiredAlike(const Node& a, const Node& b)
{
    return a.id == b.id && a.parent == b.parent && a.copies == b.copies
           && std::ranges::equal(a.actions, b.actions,
                                 [](const Action& x, const Action& y) { return isWiredAlike(x, y); });
}

/// The nodes that differ, unless more than their values does.
std::optional<std::vector<NodeIndex>> changedValues(const Project& before, const Project& after)
{
    if (before.nodes.size() != after.nodes.size() || before.settings.loop != after.settings.loop
        || before.settings.duration != after.settings.duration)
        return std::nullopt;
    std::vector<NodeIndex> changed;
    for (NodeIndex node = 0; node < std::ssize(after.nodes); ++node) {
        if (before.nodes[node] == after.nodes[node])
            continue;
        if (!isWiredAlike(*before.nodes[node], *after.nodes[node]))
            return std::nullopt;
        changed.push_back(node);
    }
    return changed;
}

} // namespace

class Scene::Compiler {
public:
    Compiler(const std::shared_ptr<Scene>& scene, std::size_t mostWork)
        : m_scene(*scene)
        , m_graph(scene->graph())
        , m_evaluator(scene)
        , m_mostWork(mostWork)
    {
    }

    /// Gives every instance and step its place.
    void layOut(Structure& structure)
    {
        structure.firstInstance.resize(structure.nodes.size());
        m_scene.m_instances.reserve(structure.nodes.size());
        std::size_t steps = 0;
        for (const NodeIndex node : m_graph.order()) {
            structure.firstInstance[node] = static_cast<InstanceIndex>(m_scene.m_instances.size());
            const std::size_t stepCount = m_scene.node(node).actions.size();
            for (int copy = 0; copy < m_graph.instanceCount(node); ++copy, steps += stepCount)
                m_scene.m_instances.push_back({.node = node,
                                               .copy = copy,
                                               .parent = counterpart(m_graph.parent(node), node, copy),
                                               .firstStep = steps,
                                               .stepCount = stepCount});
        }
        m_scene.m_steps.resize(steps);
        orderTree(structure.treeOrder);
    }

    /// Fills in the marked nodes. Returns the one at which the work passes its limit, if it does.
    NodeIndex fill(const std::vector<bool>& marked)
    {
        for (const NodeIndex node : m_graph.order()) {
            if (!marked[node])
                continue;
            const std::vector<std::size_t> order = appliedOrder(m_scene.node(node).actions);
            for (int copy = 0; copy < m_graph.instanceCount(node); ++copy) {
                fillInstance(m_scene.m_instances[m_scene.firstInstance(node) + copy], order);
                if (!workOutConstants(m_scene.firstInstance(node) + copy))
                    return node;
            }
        }
        m_scene.m_work += m_evaluator.work();
        return noIndex;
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

    void fillInstance(Instance& instance, std::span<const std::size_t> order)
    {
        const Node& node = m_scene.node(instance.node);
        instance.delay = delayOf(instance.node, instance.copy);
        instance.removedFrom = endless;
        instance.rest = node.rest;
        const double lead = (instance.copy % node.copies) * node.arc / node.copies;
        bool hasCircled = false;
        Step* lastTilted = nullptr;
        for (std::size_t i = 0; i < order.size(); ++i) {
            const Action& action = node.actions[order[i]];
            Step step{.action = &action, .indexInFile = order[i], .end = action.timing.end()};
            if (const NodeId* pivot = action.pivotNode())
                step.pivot = counterpart(m_graph.find(*pivot), instance.node, instance.copy);
            else if (const auto point = action.pivot())
                step.pivotAtStart = step.pivotAtEnd = std::get<Vec2>(*point);
            else if (action.type().pivot == PivotKind::NodeOnly)
                instance.removedFrom = std::min(instance.removedFrom, action.timing.start);
            if (action.type().circles()
                && (!std::exchange(hasCircled, true) || action.type().alwaysTakesLead))
                step.lead = lead;
            m_scene.m_steps[instance.firstStep + i] = step;
            if (!action.isTilted())
                continue;
            if (lastTilted)
                lastTilted->depthReplacedFrom = action.timing.start;
            lastTilted = &m_scene.m_steps[instance.firstStep + i];
        }
    }

    // The evaluator reads only the constants of earlier instances and steps, which are ready by now.
    bool workOutConstants(InstanceIndex index)
    {
        const Instance& instance = m_scene.m_instances[index];
        double allEnded = 0;
        for (std::size_t i = 0; i < instance.stepCount; ++i) {
            Step& step = m_scene.m_steps[instance.firstStep + i];
            const double start = step.action->timing.start;
            if (step.action->type().replays)
                step.rotationAtStart = m_evaluator.poseBeforeStep(index, i, start + instance.delay).rotation;
            if (step.pivot != noIndex) {
                step.pivotAtStart = instance.copy == 0 ? m_evaluator.pivotOfStep(index, i, start)
                                                       : m_scene.steps(index - instance.copy)[i].pivotAtStart;
                if (std::isfinite(step.end))
                    step.pivotAtEnd = m_evaluator.pivotOfStep(index, i, step.end + instance.delay);
            }
            allEnded = std::max(
                {allEnded, step.end, step.depthReplacedFrom == endless ? 0 : step.depthReplacedFrom});
            if (std::isfinite(allEnded)) {
                step.settled = m_evaluator.poseBeforeStep(index, i + 1, allEnded + instance.delay);
                step.settledFrom = allEnded;
            }
            if (m_scene.m_work + m_evaluator.work() > m_mostWork)
                return false;
        }
        return true;
    }

    void orderTree(std::vector<InstanceIndex>& order) const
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
        order.reserve(count);
        for (std::vector<InstanceIndex> pending{firstRoot}; !pending.empty();) {
            const InstanceIndex instance = pending.back();
            pending.pop_back();
            if (instance == noIndex)
                continue;
            order.push_back(instance);
            pending.insert(pending.end(), {nextSibling[instance], firstChild[instance]});
        }
    }

    Scene& m_scene;
    const NodeGraph& m_graph;
    Evaluator m_evaluator;
    std::size_t m_mostWork;
};

SharedScene Scene::compile(Project project, Problems& problems, std::size_t mostWork)
{
    auto graph = NodeGraph::build(project, problems);
    if (!graph)
        return nullptr;
    const auto structure = std::make_shared<Structure>(Structure{project.nodes, std::move(*graph)});
    auto scene = std::make_shared<Scene>();
    scene->m_project = std::move(project);
    scene->m_structure = structure;
    Compiler compiler(scene, mostWork);
    compiler.layOut(*structure);
    const NodeIndex stuck = compiler.fill(std::vector(structure->nodes.size(), true));
    if (stuck == noIndex)
        return scene;
    problems.push_back(
        {Severity::Error,
         "following the chains of pivots to the start and end of every action passes the limit of "
             + countText(mostWork) + " steps; use fewer actions or shorter chains",
         {stuck, scene->node(stuck).id, {}, "actions"}});
    return nullptr;
}

SharedScene Scene::recompile(Project project, Problems& problems) const
{
    const auto changed = changedValues(m_project, project);
    if (!changed)
        return compile(std::move(project), problems);
    auto scene = std::make_shared<Scene>();
    scene->m_project = std::move(project);
    scene->m_structure = m_structure;
    scene->m_instances = m_instances;
    scene->m_steps = m_steps;
    scene->m_work = m_work;
    if (Compiler(scene, limits::compileWork).fill(graph().dependantsOf(*changed)) == noIndex)
        return scene;
    return compile(
        scene->project(),
        problems); // The work counted over many edits has passed the limit, so it is counted afresh.
}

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
