#include "motion/analysis/warnings.h"

#include "model/text.h"
#include "motion/analysis/jumps.h"

#include <map>

namespace epicycle {
namespace {

class WarningFinder {
public:
    explicit WarningFinder(const SharedScene& scene)
        : m_evaluator(scene)
        , m_nodes(scene->project().nodes)
        , m_graph(scene->graph())
        , m_movesItself(m_nodes.size())
        , m_isCarried(m_nodes.size())
    {
        for (const NodeIndex node : m_graph.order()) {
            const NodeKeys* keys = scene->keysOf(node);
            m_movesItself[node] = (keys && keys->find({Part::Node, "position"}))
                                  || std::ranges::any_of(m_nodes[node]->actions, [](const Action& action) {
                                         return action.type().moves();
                                     });
            const NodeIndex parent = m_graph.parent(node);
            m_isCarried[node] =
                parent != noIndex && (m_isCarried[parent] || !scene->isStill(scene->firstInstance(parent)));
        }
    }

    Problems find()
    {
        constexpr std::size_t mostWarnings = 1000;
        for (NodeIndex node = 0; node < std::ssize(m_nodes) && m_warnings.size() <= mostWarnings; ++node) {
            checkCentres(node);
            checkCarriedFlights(node);
            if (m_nodes[node]->actions.size() < 2)
                continue;
            checkOverrides(node);
            checkJumps(node);
            checkMovingPivots(node);
        }
        return std::move(m_warnings);
    }

private:
    void warn(NodeIndex node, std::size_t action, std::string key, std::string message)
    {
        m_warnings.push_back({Severity::Warning,
                              std::move(message),
                              {.nodeIndex = node,
                               .node = clipped(m_nodes[node]->id),
                               .action = action,
                               .key = std::move(key),
                               .animation = m_evaluator.scene().settings().openAnimation}});
    }

    static std::string nameOf(const Action& action)
    {
        std::string name(action.type().label);
        name.front() = lowerCase(name.front());
        return name;
    }

    void checkCentres(NodeIndex node)
    {
        const std::vector<Action>& actions = m_nodes[node]->actions;
        for (std::size_t i = 0; i < actions.size(); ++i) {
            if (actions[i].type().pivot != PivotKind::NodeOnly || actions[i].pivotNode())
                continue;
            const std::string key(actions[i].pivotKey());
            warn(node, i, key,
                 "the " + nameOf(actions[i]) + " has no " + key + ", so it disappears, as in the game");
        }
    }

    void checkCarriedFlights(NodeIndex node)
    {
        const std::vector<Action>& actions = m_nodes[node]->actions;
        for (std::size_t i = 0; i < actions.size() && m_isCarried[node]; ++i) {
            if (actions[i].type().emits || actions[i].type().letsGo)
                warn(node, i, "type",
                     "what this " + nameOf(actions[i])
                         + " sets flying is still carried along by the moving parent "
                         + inQuotes(m_nodes[m_graph.parent(node)]->displayName())
                         + "; move the node out of it");
        }
    }

    void checkOverrides(NodeIndex node)
    {
        const auto steps = m_evaluator.scene().steps(m_evaluator.scene().firstInstance(node));
        std::vector<bool> isWarnedOf(steps.size());
        for (std::size_t later = 0; later < steps.size(); ++later) {
            const Action& setter = *steps[later].action;
            for (std::size_t earlier = 0; earlier < later && setter.setsPosition(); ++earlier) {
                const Action& mover = *steps[earlier].action;
                const bool startsWithin =
                    setter.type().runsOnTics && hasReached(mover.timing.start, setter.timing.start);
                if (!mover.type().moves()
                    || (!startsWithin && hasReached(steps[later].start, steps[earlier].end)))
                    continue;
                if (isWarnedOf[startsWithin ? earlier : later])
                    continue;
                isWarnedOf[startsWithin ? earlier : later] = true;
                if (startsWithin)
                    warn(node, steps[earlier].indexInFile, "start",
                         "this " + nameOf(mover) + " starts while a " + nameOf(setter)
                             + " runs, and the ball overrides it");
                else
                    warn(node, steps[later].indexInFile, "start",
                         "this " + nameOf(setter) + " starts while " + inQuotes(mover.type().label)
                             + " runs, and overrides it");
            }
        }
    }

    void checkJumps(NodeIndex node)
    {
        const auto steps = m_evaluator.scene().steps(m_evaluator.scene().firstInstance(node));
        for (std::size_t step = 0; step < steps.size(); ++step) {
            if (const auto distance = jumpInto(m_evaluator, node, step)) {
                warn(node, steps[step].indexInFile, "start",
                     "the node jumps " + roundedText(*distance, 1) + " px into this "
                         + nameOf(*steps[step].action) + " at "
                         + roundedText(steps[step].action->timing.start, 3) + " s");
                m_warnings.back().isJump = true;
            }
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
        std::map<NodeIndex, double> followedUntil;
        for (const Step& step : m_evaluator.scene().steps(m_evaluator.scene().firstInstance(node))) {
            const std::size_t i = step.indexInFile;
            const NodeId* id = step.action->pivotNode();
            const NodeIndex pivot = id ? m_graph.find(*id) : noIndex;
            if (pivot == noIndex || step.action->type().emits || !movesAsSeenBy(pivot, node))
                continue;
            const auto [entry, isFirst] = followedUntil.try_emplace(pivot, step.end);
            const double until = entry->second;
            const std::string name = inQuotes(m_nodes[pivot]->displayName());
            if (!isFirst && !hasReached(until, step.start))
                warn(node, i, "start",
                     "a gap from " + roundedText(until, 3) + " s to " + roundedText(step.start, 3)
                         + " s lets go of the moving pivot " + name);
            else if (!isFirst && !hasReached(step.start, until))
                warn(node, i, "start",
                     "this overlaps another action on the moving pivot " + name
                         + ", so both follow it at once");
            entry->second = std::max(until, step.end);
        }
    }

    Evaluator m_evaluator;
    std::span<const SharedNode> m_nodes;
    const NodeGraph& m_graph;
    std::vector<bool> m_movesItself;
    std::vector<bool> m_isCarried;
    Problems m_warnings;
};

} // namespace

Problems findWarnings(const SharedScene& scene)
{
    return WarningFinder(scene).find();
}

} // namespace epicycle
