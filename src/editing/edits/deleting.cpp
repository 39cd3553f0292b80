#include "editing/edits/deleting.h"

#include "editing/edits/new_nodes.h"
#include "editing/edits/reparenting.h"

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
            const ActionRef action{node.id, i};
            if (const auto* ball = node.actions[i].as<SpikeBall>()) {
                if (isDoomed(ball->target) || isDoomed(ball->tracer))
                    mendSpikeBall(action);
            } else if (const NodeId* pivot = node.actions[i].pivotNode(); pivot && isDoomed(*pivot)) {
                m_draft.edit(action).setPivot(
                    roundForFile(m_scene.steps(instance)[m_scene.stepOfAction(instance, i)].pivotAtStart));
            }
        }
    }

    // A spike ball cannot circle a point, so it gets a bare pivot; but deleting a bare pivot must not just
    // bring another, so then the action goes too.
    void mendSpikeBall(const ActionRef& action)
    {
        SpikeBall& ball = *m_draft.edit(action).as<SpikeBall>();
        const NodeId centre = isDoomed(ball.centre()) ? ball.centre() : NodeId();
        for (NodeId* id : {&ball.target, &ball.tracer}) {
            if (isDoomed(*id))
                id->clear();
        }
        if (centre.empty())
            return;
        const NodeIndex index = m_scene.graph().find(centre);
        if (m_scene.node(index).look.as<shape::None>() && m_scene.node(index).actions.empty()
            && m_scene.graph().parent(index) == noIndex && !m_keepsEveryAction) {
            std::vector<Action>& actions = m_draft.edit(action.node).actions;
            actions.erase(actions.begin() + static_cast<std::ptrdiff_t>(action.index));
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
        ball.centre() = standIn;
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
    reparent(draft, {}, time);
    draft.settle();
    std::vector<bool> others = draft.selection().withDescendants(draft.scene());
    others.flip();
    Deletion(draft, std::move(others), true).run();
}

} // namespace epicycle
