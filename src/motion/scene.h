#pragma once

#include "model/node_graph.h"
#include "motion/node_keys.h"

namespace epicycle {

/// An instance's place in the scene. Whatever it depends on comes earlier.
using InstanceIndex = int;

/// What only a few steps have.
struct StepExtras {
    std::optional<Effect> varied;
    Release::Flight flight;
    std::shared_ptr<const MeasuredContour> pathLine; ///< Null if keys or `vary` can change it.
};

/// One action of one instance, with all that is constant about it worked out. Keys have no step.
struct Step {
    const Action* action = nullptr;
    const KeyedAction* keys = nullptr; ///< Null if it has none.
    std::shared_ptr<const StepExtras> extras;
    std::size_t indexInFile = 0;
    InstanceIndex pivot = noIndex;
    bool takesLead = false;
    double start = 0; ///< When it takes hold of this copy, which may wait for the action before.
    double wait = 0; ///< This copy's.
    double end = 0; ///< With the wait.
    double lead = 0; ///< The degrees by which this copy of a ring is ahead, without any keys on its arc.
    Vec2 pivotAtStart;
    Vec2 pivotAtEnd;
    double rotationAtStart = 0; ///< What the earlier steps give. Only for the To types that turn.
    double depthReplacedFrom = endless; ///< When the next tilted step starts.
    double releasedFrom = endless; ///< For a step with depth, when a later one lets the node go.
    double settledFrom = endless; ///< From then on, this step and all before it give `settled`.
    Pose settled;

    /// The action's values for this copy, without keys.
    const Effect& effect() const { return extras && extras->varied ? *extras->varied : action->effect; }
};

/// A node, or one copy of a node that a ring repeats.
struct Instance {
    NodeIndex node = noIndex;
    int copy = 0; ///< Counts through all of the node's instances, the outer ring slowest.
    int placeInRing = 0; ///< The innermost that copies it.
    InstanceIndex parent = noIndex;
    bool emits = false; ///< In any animation.
    const NodeKeys* poseKeys = nullptr; ///< Its node's keys, if any of them can change its pose.
    unsigned firstStep = 0; ///< In its block.
    unsigned stepCount = 0;
    double delay = 0; ///< How late its clock runs.
    double removedFrom = endless; ///< When a spike ball with no centre removes it.
    Pose rest;

    CopyTime timeAt(double clock) const { return {clock, placeInRing, copy}; }
};

/// A project's open animation, compiled into flat arrays. It never changes, so threads can share it; each
/// brings an Evaluator.
class Scene : public std::enable_shared_from_this<Scene> {
public:
    /// Null, with errors added, if the nodes do not fit together. Values must already be in range.
    static std::shared_ptr<const Scene> compile(Project project, Problems& problems,
                                                std::size_t mostWork = limits::compileWork);

    /// The same as compile, but where only values differ from this scene's, it redoes just what they touch.
    std::shared_ptr<const Scene> recompile(Project project, Problems& problems) const;

    /// Calls `visit` with the scene of each animation but the open one. It stops, with an error added, where
    /// their work together passes the limit.
    void compileOtherAnimations(Problems& problems,
                                const std::function<void(const std::shared_ptr<const Scene>&)>& visit) const;
    /// The same scene in another animation, whose instances are numbered alike.
    std::shared_ptr<const Scene> inAnimation(std::size_t index) const;
    /// The same scene with all hidden but these nodes and their descendants.
    std::shared_ptr<const Scene> showingOnly(std::span<const NodeIndex> nodes) const;

    /// True only if both have the same ids, parents, pivots, copies and counts of actions.
    bool sharesStructureWith(const Scene& other) const { return m_structure == other.m_structure; }

    /// The nodes that are not the very ones of a scene with the same structure.
    std::vector<NodeIndex> nodesChangedFrom(const Scene& other) const;

    const Project& project() const { return m_project; }
    const Settings& settings() const { return m_project.settings; }
    const Animation& animation() const { return m_project.settings.animation(); }
    const NodeGraph& graph() const { return m_structure->graph; }
    const Node& node(NodeIndex index) const { return *m_project.nodes[index]; }
    const Node& node(const NodeId& id) const { return node(graph().find(id)); }
    const Node& nodeOf(InstanceIndex instance) const { return node(m_instances[instance].node); }

    std::span<const Instance> instances() const { return m_instances; }

    /// A node's instances are consecutive, and NodeGraph::instanceCount says how many there are.
    InstanceIndex firstInstance(NodeIndex node) const { return m_structure->firstInstance[node]; }
    InstanceIndex firstInstance(const NodeId& id) const { return firstInstance(graph().find(id)); }

    /// The node's id, with #k for each ring that copies it.
    std::string idOf(InstanceIndex instance) const;

    /// The inverse of idOf, or noIndex.
    InstanceIndex findInstance(std::string_view id) const;

    /// For each node, whether it or one of its ancestors is hidden, or `showingOnly` has left it out.
    std::vector<bool> hiddenNodes() const;

    /// In applied order.
    std::span<const Step> steps(InstanceIndex instance) const
    {
        return {m_stepBlocks[instance / instancesInBlock].get() + m_instances[instance].firstStep,
                m_instances[instance].stepCount};
    }

    /// The place in steps() of the node's action at this place in the file, which must not be keys.
    std::size_t stepOfAction(InstanceIndex instance, std::size_t action) const;

    /// The same for the action with this serial.
    std::size_t stepOfSerial(InstanceIndex instance, int serial) const;

    /// The time on the instance's own clock.
    double clock(InstanceIndex instance, double time) const
    {
        return animation().lookBack(time - m_instances[instance].delay);
    }

    CopyTime copyTime(InstanceIndex instance, double time) const
    {
        return m_instances[instance].timeAt(clock(instance, time));
    }

    /// Whether its pose in its parent's space is the same at all times.
    bool isStill(InstanceIndex instance) const
    {
        return m_instances[instance].stepCount == 0 && !m_instances[instance].poseKeys;
    }

    /// Null for a node with no keys.
    const NodeKeys* keysOf(NodeIndex node) const { return m_keys.empty() ? nullptr : m_keys[node].get(); }
    bool hasKeys(NodeIndex node, Part part) const { return keysOf(node) && keysOf(node)->has(part); }

    /// Null for a node with no `vary`.
    const Variations* variationsOf(NodeIndex node) const
    {
        return m_variations.empty() ? nullptr : m_variations[node].get();
    }
    bool varies(NodeIndex node, Part part) const
    {
        return variationsOf(node) && variationsOf(node)->has(part);
    }

    /// One copy's look, without its keys.
    Look lookOf(InstanceIndex instance) const { return varied(nodeOf(instance).look, Part::Look, instance); }
    /// One copy's look, trail, link and route, with their keyed values at a time.
    Look lookAt(InstanceIndex instance, double time) const
    {
        return keyed(nodeOf(instance).look, Part::Look, instance, time);
    }
    Trail trailAt(InstanceIndex instance, double time) const
    {
        return keyed(nodeOf(instance).trail, Part::Trail, instance, time);
    }
    Link linkAt(InstanceIndex instance, double time) const
    {
        return keyed(nodeOf(instance).link, Part::Link, instance, time);
    }
    Route routeAt(InstanceIndex instance, double time) const
    {
        return keyed(nodeOf(instance).route, Part::Route, instance, time);
    }

    /// Any keyable property of an instance at a time. It allocates nothing.
    KeyValue valueAt(InstanceIndex instance, const Keyable& property, double time) const;

    /// These take a time on the instance's clock, and follow the keys. They allocate nothing.
    double progressOf(const Instance& instance, const Step& step, double clock) const
    {
        const double progress =
            step.action->timing.progress(clock, step.action->type().replays, step.wait, animation().wraps());
        return step.keys && step.keys->progress ? keyedProgress(instance, step, clock, progress) : progress;
    }
    double leadOf(const Instance& instance, const Step& step, double clock) const;
    static bool isTilted(const Instance& instance, const Step& step, double clock);
    FarSide farSideOf(const Instance& instance, const Step& step, double clock) const;
    /// The step must have keys. The action that it gives has no name, and a pivot that means nothing.
    static Action keyedAction(const Instance& instance, const Step& step, double clock);
    /// The step's values at a time on its clock, with its keys if it has any.
    static Effect effectAt(const Instance& instance, const Step& step, double clock)
    {
        return step.keys ? keyedAction(instance, step, clock).effect : step.effect();
    }

    /// The last circling step to have started, or else the first to come; null if the instance never circles.
    const Step* circlingStep(InstanceIndex instance, double time) const;

    /// The same, unless a release has let the instance go since.
    const Step* holdingStep(InstanceIndex instance, double time) const;
    /// What a tilted orbit does to the instance's size and opacity.
    FarSide farSideAt(InstanceIndex instance, double time) const;

    /// When, on the instance's clock, the step's shot that is in flight at a time of the scene was fired.
    std::optional<double> firedAt(InstanceIndex instance, const Step& step, double time) const;
    /// How long its shot has flown. None if it emits and has none in flight, and 0 if it does not emit.
    std::optional<double> shotAge(InstanceIndex instance, double time) const;
    /// Unless the animation wraps, a delayed copy's clock stays at 0 for a while.
    bool waitsOutDelay(const Instance& instance, double time) const
    {
        return !animation().wraps() && !hasReached(time, instance.delay);
    }

    /// Parents before their children, and siblings in file order.
    std::span<const InstanceIndex> treeOrder() const { return m_structure->treeOrder; }

private:
    class Compiler;

    static constexpr InstanceIndex instancesInBlock = 256;

    struct Work {
        std::size_t most = limits::compileWork;
        std::size_t doneBefore = 0;
    };

    struct Structure {
        std::vector<SharedNode> nodes; ///< The graph refers to their ids.
        NodeGraph graph;
        std::vector<InstanceIndex> firstInstance;
        std::vector<InstanceIndex> treeOrder;
    };

    template <class Owner>
    Owner varied(Owner owner, Part part, InstanceIndex instance) const
    {
        if (const Variations* variations = variationsOf(m_instances[instance].node))
            variations->apply(owner, m_instances[instance].copy, part);
        return owner;
    }

    template <class Owner>
    Owner keyed(const Owner& original, Part part, InstanceIndex instance, double time) const
    {
        Owner owner = varied(original, part, instance);
        if (const NodeKeys* keys = keysOf(m_instances[instance].node))
            keys->apply(owner, copyTime(instance, time), part);
        return owner;
    }
    static double keyedProgress(const Instance& instance, const Step& step, double clock, double progress);

    static std::shared_ptr<Scene> build(Project project, NodeGraph graph, std::vector<SharedNode> graphNodes,
                                        Problems& problems, Work work);
    std::shared_ptr<Scene> inAnimation(std::size_t index, Problems& problems, Work work) const;

    Project m_project;
    std::vector<bool> m_isPicked; ///< For each node, unless all are.
    std::vector<std::shared_ptr<const NodeKeys>> m_keys; ///< For each node, unless none has any.
    std::vector<std::shared_ptr<const Variations>> m_variations; ///< Likewise.
    std::shared_ptr<const Structure> m_structure;
    std::vector<Instance> m_instances;
    /// An edited scene shares the blocks that the edit does not touch.
    std::vector<std::shared_ptr<Step[]>> m_stepBlocks;
    std::size_t m_work = 0; ///< No less than compiling it afresh takes.
};

using SharedScene = std::shared_ptr<const Scene>;

} // namespace epicycle
