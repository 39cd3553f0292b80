#pragma once

#include "editing/document/step_view.h"
#include "editing/keys/shown_values.h"

#include <QString>

#include <stdexcept>
#include <unordered_set>

namespace epicycle {

/// Thrown by an edit that cannot be made, with why and what to do instead. The document stays as it was.
struct Refusal : std::runtime_error {
    explicit Refusal(const QString& why)
        : std::runtime_error(why.toStdString())
    {
    }
};

/// When an edit is made, and what it does to keys.
struct Moment {
    double time = 0;
    Keying keying = Keying::Shift;
    bool roundsRadii = false; ///< So that a spike ball's speed reads as "167*FRACUNIT/12", not as 912133.
    int copy = 0; ///< The one in hand, of a ring whose copies are not in step.
};

/// A project in the middle of an edit. Only the nodes that are touched are copied.
class Draft {
public:
    explicit Draft(SharedScene base, Selection selection = {});

    /// The project as it was at the start, or at the last settle().
    const Scene& scene() const { return *m_base; }
    Evaluator& evaluator() { return *m_evaluator; }
    StepView step(InstanceIndex instance, std::size_t index) const
    {
        return {m_evaluator, instance, index, shownTime()};
    }
    StepView step(const ActionRef& action) const { return StepView::of(m_evaluator, action, shownTime()); }
    InstanceIndex firstInstance(const NodeId& id) const { return scene().firstInstance(indexOf(id)); }

    Settings& settings() { return m_settings; }
    Animation& animation() { return m_settings.animation(); }
    Selection& selection() { return m_selection; }

    const Node& node(const NodeId& id) const { return *nodes()[indexOf(id)]; }
    const Action& action(const ActionRef& action) const { return *node(action.node).find(action.serial); }
    Node& edit(const NodeId& id);
    Action& edit(const ActionRef& action) { return *edit(action.node).find(action.serial); }

    /// While the function runs, `edit` and `step` give keyed properties their values at the moment, and
    /// changes to those become keys. A reference from `edit` does not last into or out of it.
    void at(Moment moment, const std::function<void()>& function);

    /// An id that no node has, and that is not handed out again, made from a name.
    NodeId claimId(std::string_view name);

    /// The name, numbered if a node already has it.
    std::string claimName(const std::string& name);

    /// Adds a node last in the file, giving it an id if it has none.
    NodeId add(Node node);
    ActionRef add(const NodeId& node, Action action);
    void remove(const NodeId& id);
    void remove(const ActionRef& action);

    enum class Side : std::uint8_t { Before, After };

    /// Moves a node in the file. Nodes placed by the same neighbour keep their order.
    void place(const NodeId& id, Side side, const NodeId& neighbour);
    void placeLast(const NodeId& id);

    /// For an edit that is made on a whole project.
    void replace(Project project);
    bool wasReplaced() const { return m_wasReplaced; }

    /// Says that the edit has itself seen to the animations that are not open.
    void coverEveryAnimation() { m_coversEveryAnimation = true; }
    bool coversEveryAnimation() const { return m_coversEveryAnimation; }

    /// What the user should be told if the edit is made.
    QString& notice() { return m_notice; }

    /// Checks and compiles the changes so far, so that scene() shows them. Throws a Refusal if they break a
    /// rule.
    const SharedScene& settle();

private:
    const std::vector<SharedNode>& nodes() const { return m_nodes ? *m_nodes : m_base->project().nodes; }
    std::vector<SharedNode>& ownNodes() { return m_nodes ? *m_nodes : m_nodes.emplace(nodes()); }
    NodeIndex find(const NodeId& id) const;
    NodeIndex indexOf(const NodeId& id) const;
    std::optional<double> shownTime() const
    {
        return m_moment ? std::optional(m_moment->time) : std::nullopt;
    }
    void recordKeys();
    void arrangeNodes();
    void adopt(Project project, Problems problems);

    SharedScene m_base;
    std::shared_ptr<Evaluator> m_evaluator;
    Settings m_settings;
    /// Indexed as the base, with added nodes after and removed ones null. None until one changes.
    std::optional<std::vector<SharedNode>> m_nodes;
    Selection m_selection;
    std::unordered_map<NodeIndex, std::shared_ptr<Node>> m_touched;
    std::optional<Moment> m_moment;
    std::unordered_map<NodeIndex, ShownValues> m_shown;
    std::unordered_map<NodeId, NodeIndex> m_added;
    std::unordered_map<NodeIndex, double> m_ranks;
    std::unordered_set<std::string> m_claimedIds;
    std::unordered_set<std::string> m_names;
    std::unordered_map<std::string, int>
        m_lastNumbers; ///< So that a thousand alike do not each count from 2.
    bool m_hasRemoved = false;
    bool m_wasReplaced = false;
    bool m_coversEveryAnimation = false;
    QString m_notice;
};

} // namespace epicycle
