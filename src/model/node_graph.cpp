#include "model/node_graph.h"

#include "model/keys/keyable.h"
#include "model/looks/shape_contours.h"
#include "model/text.h"

namespace epicycle {

class NodeGraph::Builder {
public:
    Builder(const Project& project, Problems& problems)
        : m_nodes(project.nodes)
        , m_count(static_cast<int>(m_nodes.size()))
        , m_settings(project.settings)
        , m_problems(problems)
    {
    }

    std::optional<NodeGraph> build()
    {
        if (resolveIds() && sort() && checkChains() && countCopies())
            return std::move(m_graph);
        return std::nullopt;
    }

private:
    bool fail(NodeIndex node, std::string key, std::string message, std::optional<std::size_t> action = {})
    {
        constexpr std::size_t mostErrors = 1000;
        if (m_problems.size() < mostErrors)
            m_problems.push_back({Severity::Error,
                                  std::move(message),
                                  {.nodeIndex = node,
                                   .node = clipped(m_nodes[node]->id),
                                   .action = action,
                                   .key = std::move(key),
                                   .animation = m_animation}});
        m_failed = true;
        return false;
    }

    std::string nameOf(NodeIndex node) const { return inQuotes(m_nodes[node]->displayName()); }

    NodeIndex resolve(const NodeId& id, NodeIndex from, std::string_view key,
                      std::optional<std::size_t> action = {})
    {
        if (id.empty())
            return noIndex;
        const NodeIndex found = m_graph.find(id);
        if (found == noIndex)
            fail(from, std::string(key), "no node has the id " + inQuotes(id), action);
        return found;
    }

    NodeIndex resolvePivot(NodeIndex node, const Action& action, std::size_t index)
    {
        NodeIndex pivot = noIndex;
        if (action.type().circles()) {
            action.forEachReference([&](std::string_view key, const NodeId& id) {
                const NodeIndex found = resolve(id, node, key, index);
                pivot = &id == action.pivotNode() ? found : pivot;
            });
        }
        if (action.type().followsOutline && pivot != noIndex && !canBeFollowed(m_nodes[pivot]->look.shape))
            fail(node, "path",
                 nameOf(pivot)
                     + " has no outline to follow; that takes a circle, rectangle, star, spiked ball, arc or "
                       "path",
                 index);
        return pivot;
    }

    bool resolveIds()
    {
        m_graph.m_indexOfId.reserve(m_nodes.size());
        for (NodeIndex i = 0; i < m_count; ++i) {
            if (!m_graph.m_indexOfId.emplace(m_nodes[i]->id, i).second)
                fail(i, "id", "an earlier node has the same id");
        }
        std::vector<NodeIndex>& edges = m_graph.m_dependencies;
        m_graph.m_entries.resize(m_nodes.size());
        for (NodeIndex i = 0; i < m_count; ++i) {
            Entry& entry = m_graph.m_entries[i];
            entry.firstDependency = edges.size();
            entry.parent = resolve(m_nodes[i]->parent, i, "parent");
            if (entry.parent != noIndex)
                edges.push_back(entry.parent);
            // In the animations' order, so that each of them numbers the instances alike.
            m_nodes[i]->forEachActionList(m_settings.openAnimation, [&](const std::vector<Action>& actions,
                                                                        std::size_t animation) {
                m_animation = animation;
                for (std::size_t action = 0; action < actions.size(); ++action) {
                    if (const NodeIndex pivot = resolvePivot(i, actions[action], action); pivot != noIndex)
                        edges.push_back(pivot);
                }
                m_animation.reset();
            });
            entry.dependencyCount = edges.size() - entry.firstDependency;
        }
        return !m_failed;
    }

    struct Visit {
        NodeIndex node = noIndex;
        std::size_t nextDependency = 0;
    };

    bool failOnCycle(const std::vector<Visit>& path, NodeIndex repeated)
    {
        constexpr int mostNames = 20;
        std::string names;
        int count = 0;
        for (auto visit = std::ranges::find(path, repeated, &Visit::node); visit != path.end(); ++visit) {
            if (++count <= mostNames)
                names += nameOf(visit->node) + " → ";
        }
        return fail(repeated, {},
                    "parents and pivots form a cycle: " + names + (count > mostNames ? "… → " : "")
                        + nameOf(repeated));
    }

    // Depth first, on a stack of our own, since chains can be long.
    bool sort()
    {
        enum class State : std::uint8_t { New, Open, Done };
        std::vector<State> states(m_nodes.size(), State::New);
        std::vector<Visit> path;
        const auto open = [&](NodeIndex node) {
            if (states[node] == State::New) {
                states[node] = State::Open;
                path.push_back({node});
            }
        };
        for (NodeIndex root = 0; root < m_count; ++root) {
            for (open(root); !path.empty();) {
                Visit& visit = path.back();
                const auto dependencies = m_graph.dependencies(visit.node);
                if (visit.nextDependency == dependencies.size()) {
                    states[visit.node] = State::Done;
                    m_graph.m_order.push_back(visit.node);
                    path.pop_back();
                    continue;
                }
                const NodeIndex next = dependencies[visit.nextDependency++];
                if (states[next] == State::Open)
                    return failOnCycle(path, next);
                open(next);
            }
        }
        return true;
    }

    bool checkChains()
    {
        std::vector<int> lengths(m_nodes.size());
        std::vector<int> balls(m_nodes.size());
        for (const NodeIndex node : m_graph.m_order) {
            for (const NodeIndex dependency : m_graph.dependencies(node)) {
                lengths[node] = std::max(lengths[node], lengths[dependency] + 1);
                balls[node] = std::max(balls[node], balls[dependency]);
            }
            std::ptrdiff_t mostBalls = 0;
            m_nodes[node]->forEachActionList(
                0, [&mostBalls](const std::vector<Action>& actions, std::size_t /*animation*/) {
                    mostBalls = std::max(mostBalls, std::ranges::count_if(actions, [](const Action& action) {
                                             return action.type().runsOnTics || action.type().emits;
                                         }));
                });
            balls[node] += static_cast<int>(mostBalls);
            if (lengths[node] > limits::chainLength)
                return fail(node, {},
                            "its chain of parents and pivots is longer than the limit of "
                                + countText(limits::chainLength));
            if (balls[node] > limits::spikeBallsAlongChain)
                return fail(node, {},
                            "it and its chain of parents and pivots have more spike balls and emits than the "
                            "limit of "
                                + countText(limits::spikeBallsAlongChain));
        }
        return true;
    }

    bool isWithin(NodeIndex ring, NodeIndex outer) const
    {
        while (ring != outer && ring != noIndex)
            ring = m_graph.outerRing(ring);
        return ring == outer;
    }

    bool countCopies()
    {
        std::size_t allNodes = 0;
        std::size_t allActions = 0;
        std::size_t allKeys = 0;
        std::size_t allVaried = 0;
        for (const NodeIndex node : m_graph.m_order) {
            NodeIndex ring = noIndex;
            for (const NodeIndex dependency : m_graph.dependencies(node)) {
                const NodeIndex other = m_graph.ring(dependency);
                if (isWithin(other, ring))
                    ring = other;
                else if (!isWithin(ring, other))
                    return fail(node, {},
                                "it depends on two separate rings, " + nameOf(ring) + " and "
                                    + nameOf(other));
            }
            const auto copies = static_cast<std::size_t>(m_nodes[node]->copies);
            const std::size_t instances =
                copies * static_cast<std::size_t>(ring == noIndex ? 1 : m_graph.instanceCount(ring));
            allNodes += instances;
            m_nodes[node]->forEachActionList(
                0, [&](const std::vector<Action>& actions, std::size_t /*animation*/) {
                    allActions += instances * actions.size();
                    allKeys += keyCount(actions);
                });
            if (allNodes > limits::nodes)
                return fail(node, "copies",
                            "with copies counted, the nodes pass the limit of " + countText(limits::nodes));
            if (allNodes * m_settings.animations.size() > limits::nodesTimesAnimations)
                return fail(node, "copies",
                            "with copies counted, the nodes times the animations pass the limit of "
                                + countText(limits::nodesTimesAnimations));
            allVaried += instances * m_nodes[node]->vary.size();
            if (allVaried > limits::variedValues)
                return fail(node, "vary",
                            "with copies counted, the varied values pass the limit of "
                                + countText(limits::variedValues));

            if (allKeys > limits::keys)
                return fail(node, "actions", "the keys pass the limit of " + countText(limits::keys));
            if (allActions > limits::actions)
                return fail(node, "actions",
                            "with copies counted, the actions pass the limit of "
                                + countText(limits::actions));

            Entry& entry = m_graph.m_entries[node];
            entry.outerRing = ring;
            entry.ring = copies > 1 ? node : ring;
            entry.instances = static_cast<int>(instances);
        }
        return true;
    }

    std::span<const SharedNode> m_nodes;
    int m_count;
    const Settings& m_settings;
    std::optional<std::size_t> m_animation; ///< Whose actions are being read.
    Problems& m_problems;
    NodeGraph m_graph;
    bool m_failed = false;
};

std::optional<NodeGraph> NodeGraph::build(const Project& project, Problems& problems)
{
    return Builder(project, problems).build();
}

NodeIndex NodeGraph::find(std::string_view id) const
{
    const auto found = m_indexOfId.find(id);
    return found == m_indexOfId.end() ? noIndex : found->second;
}

std::span<const NodeIndex> NodeGraph::dependencies(NodeIndex node) const
{
    return std::span(m_dependencies)
        .subspan(m_entries[node].firstDependency, m_entries[node].dependencyCount);
}

std::vector<bool> NodeGraph::dependantsOf(std::span<const NodeIndex> nodes) const
{
    std::vector<bool> marked(m_entries.size());
    for (const NodeIndex node : nodes)
        marked[node] = true;
    for (const NodeIndex node : m_order) {
        for (const NodeIndex dependency : dependencies(node)) {
            if (marked[dependency])
                marked[node] = true;
        }
    }
    return marked;
}

std::vector<bool> NodeGraph::descendantsOf(std::span<const NodeIndex> nodes) const
{
    std::vector<bool> marked(m_entries.size());
    for (const NodeIndex node : nodes)
        marked[node] = true;
    for (const NodeIndex node : m_order)
        marked[node] = marked[node] || (parent(node) != noIndex && marked[parent(node)]);
    return marked;
}

} // namespace epicycle
