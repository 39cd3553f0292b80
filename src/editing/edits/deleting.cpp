#include "editing/edits/deleting.h"

#include "editing/edits/new_nodes.h"
#include "editing/edits/reparenting.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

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
        for (NodeIndex node = 0; node < std::ssize(m_doomed); ++node) {
            if (m_doomed[node])
                m_draft.remove(m_scene.node(node).id);
            else
                mendActions(node);
        }
    }

private:
    bool isDoomed(const NodeId& id) const { return !id.empty() && m_doomed[m_scene.graph().find(id)]; }

    void mendActions(NodeIndex index)
    {
        const Node& node = m_scene.node(index);
        const InstanceIndex instance = m_scene.firstInstance(index);
        for (std::size_t i = node.actions.size(); i-- > 0;) {
            const ActionRef action{node.id, node.actions[i].serial};
            bool isAffected = false;
            node.actions[i].forEachReference(
                [&](std::string_view /*key*/, const NodeId& id) { isAffected = isAffected || isDoomed(id); });
            if (!isAffected)
                continue;
            const NodeId pivot = node.actions[i].pivotNode() ? *node.actions[i].pivotNode() : NodeId();
            m_draft.edit(action).forEachReference([this](std::string_view /*key*/, NodeId& id) {
                if (isDoomed(id))
                    id.clear();
            });
            if (isDoomed(pivot) && node.actions[i].type().pivot == PivotKind::NodeOnly)
                replaceCentre(action, pivot);
            else if (isDoomed(pivot))
                m_draft.edit(action).setPivot(
                    roundForFile(m_scene.steps(instance)[m_scene.stepOfAction(instance, i)].pivotAtStart));
        }
    }

    // A spike ball cannot circle a point, so it gets a bare pivot; but deleting a bare pivot must not just
    // bring another, so then the action goes too.
    void replaceCentre(const ActionRef& action, const NodeId& centre)
    {
        const NodeIndex index = m_scene.graph().find(centre);
        const bool isPath = m_draft.action(action).as<FollowPath>();
        if (isPath && !m_keepsEveryAction) {
            m_draft.notice() =
                QCoreApplication::translate("Deleting", "%1 followed that, so its Follow path has gone too.")
                    .arg(toQt(m_draft.node(action.node).displayName()));
            m_draft.remove(action);
            return;
        }
        if (m_scene.node(index).look.as<shape::None>() && m_scene.node(index).actions.empty()
            && m_scene.graph().parent(index) == noIndex && !m_keepsEveryAction) {
            m_draft.remove(action);
            return;
        }
        NodeId& standIn = m_standIns[centre];
        if (standIn.empty()) {
            const Vec2 position =
                m_draft.evaluator()
                    .placement(m_scene.firstInstance(index), m_draft.action(action).timing.start)
                    .position();
            standIn = addBarePivot(m_draft, position);
        }
        if (isPath) { // What is copied takes its path along.
            Node& path = m_draft.edit(standIn);
            path.name = m_scene.node(index).displayName();
            path.rest = m_draft.evaluator()
                            .placement(m_scene.firstInstance(index), m_draft.action(action).timing.start)
                            .pose();
            path.look = m_scene.node(index).look;
        }
        m_draft.edit(action).setPivot(standIn);
    }

    Draft& m_draft;
    const Scene& m_scene;
    std::vector<bool> m_doomed;
    bool m_keepsEveryAction;
    std::unordered_map<NodeId, NodeId> m_standIns;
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
