#include "editing/edits/deleting.h"

#include "editing/edits/new_nodes.h"
#include "editing/edits/reparenting.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>
#include <map>

namespace epicycle {
namespace {

/// Deletes nodes, and mends the actions that referred to them.
class Deletion {
public:
    Deletion(Draft& draft, std::vector<bool> doomed, bool keepsEveryAction)
        : m_draft(draft)
        , m_scene(draft.scene())
        , m_doomed(std::move(doomed))
        , m_keepsEveryAction(keepsEveryAction)
    {
    }

    void run()
    {
        std::map<std::size_t, std::vector<NodeIndex>> affected; // By animation.
        for (NodeIndex node = 0; node < std::ssize(m_doomed); ++node) {
            if (m_doomed[node]) {
                m_draft.remove(m_scene.node(node).id);
                continue;
            }
            m_scene.node(node).forEachActionList(
                m_scene.settings().openAnimation,
                [&](const std::vector<Action>& actions, std::size_t animation) {
                    if (std::ranges::any_of(actions,
                                            [this](const Action& action) { return isAffected(action); }))
                        affected[animation].push_back(node);
                });
        }
        for (const auto& [animation, nodes] : affected) {
            Evaluator evaluator(m_scene.inAnimation(animation));
            for (const NodeIndex index : nodes) {
                const auto mend = [&](Node& node) { mendActions(node, index, evaluator); };
                Node& node = m_draft.edit(m_scene.node(index).id);
                animation == m_scene.settings().openAnimation ? mend(node) : node.editStored(animation, mend);
            }
        }
    }

private:
    bool isDoomed(const NodeId& id) const { return !id.empty() && m_doomed[m_scene.graph().find(id)]; }

    bool isAffected(const Action& action) const
    {
        bool found = false;
        action.forEachReference(
            [&](std::string_view /*key*/, const NodeId& id) { found = found || isDoomed(id); });
        return found;
    }

    void mendActions(Node& node, NodeIndex index, Evaluator& evaluator)
    {
        const Scene& scene = evaluator.scene();
        const InstanceIndex instance = scene.firstInstance(index);
        for (std::size_t i = node.actions.size(); i-- > 0;) {
            Action& action = node.actions[i];
            const NodeId pivot = action.pivotNode() ? *action.pivotNode() : NodeId();
            action.forEachReference([this](std::string_view /*key*/, NodeId& id) {
                if (isDoomed(id))
                    id.clear();
            });
            if (!isDoomed(pivot))
                continue;
            if (action.type().pivot != PivotKind::NodeOnly)
                action.setPivot(
                    roundForFile(scene.steps(instance)[scene.stepOfAction(instance, i)].pivotAtStart));
            else if (!replaceCentre(node, action, scene.graph().find(pivot), evaluator))
                node.actions.erase(node.actions.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }

    // A spike ball cannot circle a point, so it gets a bare pivot; but deleting a bare pivot must not just
    // bring another, so then the action must go too, and the result is false.
    bool replaceCentre(const Node& node, Action& action, NodeIndex index, Evaluator& evaluator)
    {
        const Node& centre = evaluator.scene().node(index);
        const bool isPath = action.type().followsOutline;
        if (isPath && !m_keepsEveryAction) {
            m_draft.notice() =
                QCoreApplication::translate("Deleting", "%1 followed that, so its Follow path has gone too.")
                    .arg(toQt(node.displayName()));
            return false;
        }
        if (centre.look.as<shape::None>() && centre.actions.empty() && centre.stored.empty()
            && centre.parent.empty() && !m_keepsEveryAction)
            return false;

        const Pose pose = evaluator.placement(m_scene.firstInstance(index), action.timing.start).pose();
        NodeId& standIn = m_standIns[{index, evaluator.scene().settings().openAnimation}];
        // Animations that have the centre in one place share its stand-in.
        for (const auto& [key, other] : m_standIns) {
            if (standIn.empty() && key.first == index && !other.empty()
                && length(m_draft.node(other).rest.position - pose.position) < 1e-3)
                standIn = other;
        }
        if (standIn.empty())
            standIn = addBarePivot(m_draft, pose.position);
        if (isPath) { // What is copied takes its path along.
            Node& path = m_draft.edit(standIn);
            path.name = centre.displayName();
            path.rest = pose;
            path.look = centre.look;
        }
        action.setPivot(standIn);
        return true;
    }

    Draft& m_draft;
    const Scene& m_scene;
    std::vector<bool> m_doomed;
    bool m_keepsEveryAction;
    std::map<std::pair<NodeIndex, std::size_t>, NodeId> m_standIns; ///< By centre and animation.
};

} // namespace

void deleteNodes(Draft& draft)
{
    Deletion(draft, draft.selection().withDescendants(draft.scene()), false).run();
}

void deleteOtherNodes(Draft& draft, double time)
{
    reparentAtAnyCost(draft, {}, time);
    draft.settle();
    std::vector<bool> others = draft.selection().withDescendants(draft.scene());
    others.flip();
    Deletion(draft, std::move(others), true).run();
}

} // namespace epicycle
