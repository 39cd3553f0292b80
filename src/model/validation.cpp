#include "model/validation.h"

#include "model/text.h"

#include <map>

namespace epicycle {
namespace {

void report(Problems& problems, Severity severity, Location location, std::string key, std::string message)
{
    location.key = std::move(key);
    problems.push_back({severity, std::move(message), std::move(location)});
}

template <class Owner>
void checkProperties(const Owner& owner, const Location& location, const std::string& keyPrefix,
                     Problems& problems)
{
    for (const Property<Owner>& property : owner.properties()) {
        if (auto why = validationError(property.info, property.kind, property.get(owner)))
            report(problems, Severity::Error, location, keyPrefix + std::string(property.info.key),
                   std::move(*why));
    }
}

class WarningFinder {
public:
    WarningFinder(const Project& project, const NodeGraph& graph)
        : m_nodes(project.nodes)
        , m_graph(graph)
        , m_movesItself(m_nodes.size())
        , m_isCarried(m_nodes.size())
    {
        for (const NodeIndex node : graph.order()) {
            m_movesItself[node] = std::ranges::any_of(
                m_nodes[node]->actions, [](const Action& action) { return action.type().moves(); });
            const NodeIndex parent = graph.parent(node);
            m_isCarried[node] =
                parent != noIndex && (m_isCarried[parent] || !m_nodes[parent]->actions.empty());
        }
    }

    Problems find()
    {
        constexpr std::size_t mostWarnings = 1000;
        for (NodeIndex node = 0; node < std::ssize(m_nodes) && m_warnings.size() <= mostWarnings; ++node) {
            checkSpikeBalls(node);
            checkMovingPivots(node);
        }
        return std::move(m_warnings);
    }

private:
    void warn(NodeIndex node, std::size_t action, std::string key, std::string message)
    {
        report(m_warnings, Severity::Warning, {node, clipped(m_nodes[node]->id), action}, std::move(key),
               std::move(message));
    }

    void checkSpikeBalls(NodeIndex node)
    {
        const std::vector<Action>& actions = m_nodes[node]->actions;
        std::vector<const Timing*> running;
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const auto* ball = actions[i].as<SpikeBall>();
            if (ball && ball->centre().empty()) {
                const std::string key = ball->var1 == 0 ? "target" : "tracer";
                warn(node, i, key, "the spike ball has no " + key + ", so it disappears, as in the game");
            } else if (ball && ball->speed.fixed != 0) {
                running.push_back(&actions[i].timing);
            }
        }
        for (std::size_t i = 0; i < actions.size(); ++i) {
            const double start = actions[i].timing.start;
            const auto covers = [start](const Timing* ball) {
                return hasReached(start, ball->start) && !hasReached(start, ball->end());
            };
            if (actions[i].type().family == Family::Move && std::ranges::any_of(running, covers))
                warn(node, i, "start", "this move starts while a spike ball runs, and the ball overrides it");
        }
    }

    bool movesAsSeenBy(NodeIndex pivot, NodeIndex node) const
    {
        if (pivot == m_graph.parent(node))
            return false;
        return m_movesItself[pivot]
               || (m_graph.parent(pivot) != m_graph.parent(node)
                   && (m_isCarried[pivot] || m_isCarried[node]));
    }

    void checkMovingPivots(NodeIndex node)
    {
        const std::vector<Action>& actions = m_nodes[node]->actions;
        if (actions.size() < 2)
            return;
        std::map<NodeIndex, double> followedUntil;
        for (const std::size_t i : appliedOrder(actions)) {
            const NodeId* id = actions[i].pivotNode();
            const NodeIndex pivot = id ? m_graph.find(*id) : noIndex;
            if (pivot == noIndex || !movesAsSeenBy(pivot, node))
                continue;
            const Timing& timing = actions[i].timing;
            const auto [entry, isFirst] = followedUntil.try_emplace(pivot, timing.end());
            const double until = entry->second;
            const std::string name = inQuotes(m_nodes[pivot]->displayName());
            if (!isFirst && !hasReached(until, timing.start))
                warn(node, i, "start",
                     "a gap from " + roundedText(until, 3) + " s to " + roundedText(timing.start, 3)
                         + " s lets go of the moving pivot " + name);
            else if (!isFirst && !hasReached(timing.start, until))
                warn(node, i, "start",
                     "this overlaps another action on the moving pivot " + name
                         + ", so both follow it at once");
            entry->second = std::max(until, timing.end());
        }
    }

    std::span<const SharedNode> m_nodes;
    const NodeGraph& m_graph;
    std::vector<bool> m_movesItself;
    std::vector<bool> m_isCarried;
    Problems m_warnings;
};

} // namespace

void checkValues(const Settings& settings, Problems& problems)
{
    checkProperties(settings, {}, {}, problems);
    checkProperties(settings.stage, {}, "stage.", problems);
    checkProperties(settings.srb2, {}, "srb2.", problems);
    for (const Marker& marker : settings.markers)
        checkProperties(marker, {}, "markers.", problems);
}

void checkValues(const Node& node, std::size_t nodeIndex, Problems& problems)
{
    Location location{nodeIndex, clipped(node.id)};
    if (node.id.empty() || node.id.find('#') != NodeId::npos)
        report(problems, Severity::Error, location, "id",
               "must not be empty or contain #, which numbers a ring's copies");
    if (node.actions.size() > limits::actionsOnNode)
        report(problems, Severity::Error, location, "actions",
               "there are more than the limit of " + countText(limits::actionsOnNode));
    checkProperties(node, location, {}, problems);
    checkProperties(node.look, location, "look.", problems);
    checkProperties(node.trail, location, "trail.", problems);
    checkProperties(node.link, location, "link.", problems);
    for (std::size_t i = 0; i < node.actions.size(); ++i) {
        location.action = i;
        const Timing& timing = node.actions[i].timing;
        checkProperties(node.actions[i], location, {}, problems);
        if (timing.repeat == endless && timing.duration <= timeTolerance)
            report(problems, Severity::Error, location, "repeat",
                   "an action with no duration cannot repeat forever");
    }
}

void forEachUnknownKey(const Project& project,
                       const std::function<void(const UnknownKey&, const Location&)>& visit)
{
    const auto add = [&visit](const UnknownKeys& keys, const Location& location) {
        for (const UnknownKey& unknown : keys)
            visit(unknown, location);
    };
    add(project.settings.unknown, {});
    add(project.settings.stage.unknown, {});
    add(project.settings.srb2.unknown, {});
    for (const Marker& marker : project.settings.markers)
        add(marker.unknown, {});
    for (std::size_t i = 0; i < project.nodes.size(); ++i) {
        const Node& node = *project.nodes[i];
        Location location{i, node.id};
        for (const UnknownKeys* keys :
             {&node.unknown, &node.look.unknown, &node.trail.unknown, &node.link.unknown})
            add(*keys, location);
        for (std::size_t action = 0; action < node.actions.size(); ++action) {
            location.action = action;
            add(node.actions[action].unknown, location);
            add(node.actions[action].timing.ease.unknown, location);
        }
    }
}

void addNodeNames(Problems& problems, const Project& project)
{
    for (Problem& problem : problems) {
        if (const auto node = problem.location.nodeIndex)
            problem.location.nodeName = project.nodes[*node]->name;
    }
}

Problems findWarnings(const Project& project, const NodeGraph& graph)
{
    return WarningFinder(project, graph).find();
}

} // namespace epicycle
