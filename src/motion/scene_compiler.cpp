#include "motion/scene.h"

#include "model/changed_values.h"
#include "model/text.h"
#include "motion/evaluator.h"
#include "motion/step_extras.h"

#include <map>
#include <ranges>
#include <utility>

namespace epicycle {

namespace {

/// Staggered actions in a row hand over copy by copy. This follows one copy along its chain.
class Handovers {
public:
    /// Takes the next action, and returns how long after its start it takes hold.
    double add(const Timing& timing, double wait, bool projectLoops)
    {
        if (wait == 0 || timing.hasAlwaysRun(projectLoops))
            return 0;
        double longest = 0;
        for (auto ended = m_waitsByEnd.lower_bound(timing.start - timeTolerance);
             ended != m_waitsByEnd.end() && isSameTime(ended->first, timing.start); ++ended)
            longest = std::max(longest, ended->second);
        double& known = m_waitsByEnd[timing.end()];
        known = std::max(known, wait);
        return std::min(wait, longest);
    }

private:
    std::map<double, double> m_waitsByEnd;
};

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
        for (const NodeIndex node : m_graph.order()) {
            structure.firstInstance[node] = static_cast<InstanceIndex>(m_scene.m_instances.size());
            const auto stepCount = static_cast<unsigned>(std::ranges::count_if(
                m_scene.node(node).actions, [](const Action& action) { return !action.type().isKeys(); }));

            for (int copy = 0; copy < m_graph.instanceCount(node); ++copy)
                m_scene.m_instances.push_back({.node = node,
                                               .copy = copy,
                                               .placeInRing = copy % copiesInRing(node),
                                               .parent = counterpart(m_graph.parent(node), node, copy),
                                               .stepCount = stepCount});
        }
        unsigned steps = 0;
        for (InstanceIndex index = 0, count = static_cast<InstanceIndex>(m_scene.m_instances.size());
             index < count;) {
            Instance& instance = m_scene.m_instances[index++];
            instance.firstStep = std::exchange(steps, steps + instance.stepCount);
            if (index % instancesInBlock == 0 || index == count)
                m_scene.m_stepBlocks.push_back(std::make_shared<Step[]>(std::exchange(steps, 0)));
        }
        orderTree(structure.treeOrder);
    }

    void compileKeys(NodeIndex node)
    {
        const auto store = [&](auto& list, auto entry) {
            if (entry)
                list.resize(m_scene.m_project.nodes.size());
            if (!list.empty())
                list[node] = std::move(entry);
        };
        const Node& source = m_scene.node(node);
        store(m_scene.m_variations,
              source.vary.empty() ? nullptr : std::make_shared<const Variations>(source, copiesInRing(node)));
        store(m_scene.m_keys, NodeKeys::of(source, m_scene.animation().wraps(), m_scene.variationsOf(node)));
    }

    /// Fills in the marked nodes. Returns the one at which the work passes its limit, if it does.
    NodeIndex fill(const std::vector<bool>& marked)
    {
        for (const NodeIndex node : m_graph.order()) {
            if (!marked[node])
                continue;
            const std::vector<std::size_t> order = appliedOrder(m_scene.node(node).actions);
            const bool emits =
                m_scene.node(node).hasAnywhere([](const Action& action) { return action.type().emits; });
            for (int copy = 0; copy < m_graph.instanceCount(node); ++copy) {
                fillInstance(m_scene.firstInstance(node) + copy, order, emits);
                if (!workOutConstants(m_scene.firstInstance(node) + copy))
                    return node;
            }
        }
        m_scene.m_work += m_evaluator.work();
        return noIndex;
    }

private:
    /// First copies their block, if another scene has it too.
    std::span<Step> stepsToFill(InstanceIndex index)
    {
        std::shared_ptr<Step[]>& block = m_scene.m_stepBlocks[index / instancesInBlock];
        if (block.use_count() > 1) {
            const std::size_t end = std::min<std::size_t>(
                (index / instancesInBlock + 1) * std::size_t{instancesInBlock}, m_scene.m_instances.size());
            const Instance& last = m_scene.m_instances[end - 1];
            const auto copy = std::make_shared<Step[]>(last.firstStep + last.stepCount);
            std::copy_n(block.get(), last.firstStep + last.stepCount, copy.get());
            block = copy;
        }
        return {block.get() + m_scene.m_instances[index].firstStep, m_scene.m_instances[index].stepCount};
    }

    int copiesInRing(NodeIndex node) const
    {
        return m_graph.ring(node) == noIndex ? 1 : m_scene.node(m_graph.ring(node)).copies;
    }

    std::shared_ptr<const StepExtras> extrasOf(const Instance& instance, const Step& step)
    {
        const Action& action = *step.action;
        const Variations* variations = m_scene.variationsOf(instance.node);
        const bool isVaried = variations && variations->has(Part::Action, action.serial);
        if (!isVaried && !action.type().followsOutline)
            return nullptr;
        StepExtras extras;
        if (isVaried) {
            Action own = withoutTexts(action);
            variations->apply(own, instance.copy, Part::Action, action.serial);
            extras.varied = std::move(own.effect);
        }
        if (action.type().followsOutline) {
            const NodeIndex node = m_scene.m_instances[step.pivot].node;
            // Of a drawn path, only `closed` can differ between copies.
            const bool isDrawn =
                m_scene.node(node).look.as<shape::Path>() && m_scene.varies(node, Part::Look);
            const auto [line, isNew] = m_pathLines.try_emplace(
                {node, isDrawn && m_scene.lookOf(step.pivot).as<shape::Path>()->closed});
            extras.pathLine = line->second = isNew ? fixedLineOf(m_scene, step.pivot) : line->second;
        }
        return std::make_shared<const StepExtras>(std::move(extras));
    }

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

    void fillInstance(InstanceIndex index, std::span<const std::size_t> order, bool emits)
    {
        Instance& instance = m_scene.m_instances[index];
        const std::span<Step> steps = stepsToFill(index);
        const Node& node = m_scene.node(instance.node);
        instance.delay = delayOf(instance.node, instance.copy);
        instance.removedFrom = endless;
        instance.rest = node.rest;
        instance.emits = emits;
        if (m_scene.varies(instance.node, Part::Node)) {
            Node own{.rest = node.rest};
            m_scene.variationsOf(instance.node)->apply(own, instance.copy, Part::Node);
            instance.rest = own.rest;
        }
        const NodeKeys* keys = m_scene.keysOf(instance.node);
        instance.poseKeys = keys && keys->changePose() ? keys : nullptr;
        const double lead = (instance.copy % node.copies) * node.arc / node.copies;
        bool hasCircled = false;
        Step* lastTilted = nullptr;
        Handovers handovers;
        for (std::size_t i = 0; i < instance.stepCount; ++i) {
            const Action& action = node.actions[order[i]];
            const double wait = action.timing.waitOf(instance.placeInRing);
            Step step{.action = &action,
                      .keys = keys ? keys->findAction(action.serial) : nullptr,
                      .indexInFile = order[i],
                      .start = action.timing.start
                               + handovers.add(action.timing, wait, m_scene.animation().wraps()),
                      .wait = wait,
                      .end = action.timing.end() + wait};
            if (const NodeId* pivot = action.pivotNode())
                step.pivot = counterpart(m_graph.find(*pivot), instance.node, instance.copy);
            else if (const auto point = action.pivot())
                step.pivotAtStart = step.pivotAtEnd = std::get<Vec2>(*point);
            else if (action.type().pivot == PivotKind::NodeOnly)
                instance.removedFrom = std::min(instance.removedFrom, action.timing.start);
            step.takesLead = action.type().circles()
                             && (!std::exchange(hasCircled, true) || action.type().alwaysTakesLead);
            step.lead = step.takesLead ? lead : 0;
            step.extras = extrasOf(instance, step);

            steps[i] = step;
            if (!epicycle::isTilted(step.effect()))
                continue;
            if (lastTilted)
                lastTilted->depthReplacedFrom = step.start;
            lastTilted = &steps[i];
        }

        double released = endless;
        for (Step& step : steps | std::views::reverse) {
            if (step.action->type().letsGo)
                released = std::min(released, step.action->timing.start + step.wait);
            else if (step.action->type().hasDepth)
                step.releasedFrom = released;
        }
    }

    // The evaluator reads only the constants of earlier instances and steps, which are ready by now.
    bool workOutConstants(InstanceIndex index)
    {
        const Instance& instance = m_scene.m_instances[index];
        double allEnded = instance.poseKeys ? endless : 0; // What has ended still reads its keys.
        for (std::size_t i = 0; i < instance.stepCount; ++i) {
            Step& step = stepsToFill(index)[i];
            const double start = step.start;
            if (const ActionType& type = step.action->type();
                type.replays && !type.emits && (type.circles() || type.changes == PosePart::Rotation))
                step.rotationAtStart = m_evaluator.poseBeforeStep(index, i, start + instance.delay).rotation;
            if (step.pivot != noIndex) {
                const InstanceIndex first = index - instance.copy;
                const Step& ofFirst = m_scene.steps(first)[i];
                step.pivotAtStart = instance.copy > 0 && start == ofFirst.start
                                        ? ofFirst.pivotAtStart
                                        : m_evaluator.pivotOfStep(first, i, start);
                if (std::isfinite(step.end))
                    step.pivotAtEnd = m_evaluator.pivotOfStep(index, i, step.end + instance.delay);
            }
            if (step.action->type().letsGo) {
                auto extras = std::make_shared<StepExtras>(step.extras ? *step.extras : StepExtras{});
                extras->flight = flightOf(m_evaluator, index, i);
                step.extras = std::move(extras);
            }
            allEnded = std::max({allEnded, step.end, step.releasedFrom == endless ? 0 : step.releasedFrom,
                                 step.depthReplacedFrom == endless ? 0 : step.depthReplacedFrom});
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
    std::map<std::pair<NodeIndex, bool>, std::shared_ptr<const MeasuredContour>> m_pathLines;
};

SharedScene Scene::compile(Project project, Problems& problems, std::size_t mostWork)
{
    auto graph = NodeGraph::build(project, problems);
    if (!graph)
        return nullptr;
    std::vector<SharedNode> nodes = project.nodes;
    return build(std::move(project), std::move(*graph), std::move(nodes), problems, {mostWork});
}

std::shared_ptr<Scene> Scene::build(Project project, NodeGraph graph, std::vector<SharedNode> graphNodes,
                                    Problems& problems, Work work)
{
    const auto structure = std::make_shared<Structure>(Structure{std::move(graphNodes), std::move(graph)});
    auto scene = std::make_shared<Scene>();
    scene->m_project = std::move(project);
    scene->m_structure = structure;
    scene->m_work = work.doneBefore;
    Compiler compiler(scene, work.most);
    compiler.layOut(*structure);
    for (const NodeIndex node : structure->graph.order())
        compiler.compileKeys(node);
    const NodeIndex stuck = compiler.fill(std::vector(structure->nodes.size(), true));
    if (stuck == noIndex)
        return scene;
    problems.push_back(
        {Severity::Error,
         "following the chains of pivots to the start and end of every action passes the limit of "
             + countText(work.most)
             + " steps; use fewer actions, above all on nodes with keys, or shorter chains",
         {stuck, scene->node(stuck).id, {}, "actions"}});
    return nullptr;
}

std::shared_ptr<Scene> Scene::inAnimation(std::size_t index, Problems& problems, Work work) const
{
    Project project = m_project;
    project.openAnimation(index);
    auto scene = build(std::move(project), graph(), m_structure->nodes, problems, work);
    if (scene)
        scene->m_isPicked = m_isPicked;
    return scene;
}

SharedScene Scene::inAnimation(std::size_t index) const
{
    Problems none; // The work was counted when the project was read or edited.
    return index == settings().openAnimation
               ? shared_from_this()
               : inAnimation(index, none, {std::numeric_limits<std::size_t>::max()});
}

void Scene::compileOtherAnimations(Problems& problems,
                                   const std::function<void(const SharedScene&)>& visit) const
{
    std::size_t work = m_work;
    for (std::size_t index = 0; index < settings().animations.size(); ++index) {
        if (index == settings().openAnimation)
            continue;
        const SharedScene scene = inAnimation(index, problems, {.doneBefore = work});
        if (!scene)
            return;
        work = scene->m_work;
        visit(scene);
    }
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
    scene->m_stepBlocks = m_stepBlocks;
    scene->m_work = m_work;
    scene->m_keys = m_keys;
    scene->m_variations = m_variations;
    Compiler compiler(scene, limits::compileWork);
    for (const NodeIndex node : *changed)
        compiler.compileKeys(node);
    if (compiler.fill(graph().dependantsOf(*changed)) == noIndex)
        return scene;
    // The work counted over many edits has passed the limit, so it is counted afresh.
    return compile(scene->project(), problems);
}

} // namespace epicycle
