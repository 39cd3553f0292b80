#include "editing/node_edits.h"

#include "editing/action_edits.h"
#include "editing/placing.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(NodeEdits)
};

std::vector<bool> selectedWithDescendants(Draft& draft)
{
    return draft.scene().graph().descendantsOf(indicesOf(draft.scene(), draft.selection().nodes));
}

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
                    tidy(m_scene.steps(instance)[m_scene.stepOfAction(instance, i)].pivotAtStart));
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
            standIn = m_draft.add({.name = m_draft.claimName(Messages::tr("Pivot").toStdString()),
                                   .rest = {.position = tidy(position)}});
        }
        ball.centre() = standIn;
    }

    Draft& m_draft;
    const Scene& m_scene;
    std::vector<bool> m_doomed;
    bool m_keepsEveryAction;
    std::unordered_map<NodeId, NodeId> m_standIns;
};

void transformRest(Pose& rest, const Affine& map)
{
    const Affine transform = map * rest.transform();
    const Pose pose = Pose::of(transform);
    rest.position = tidy(pose.position);
    if (map.xAxis == Vec2{1, 0} && map.yAxis == Vec2{0, 1})
        return;
    rest.rotation = tidy(unwrapNear(pose.rotation, rest.rotation));
    rest.scale = tidy(pose.scale);
}

/// Builds into one copy of a ring what the evaluator would have added for it.
void bakeLead(Node& node, std::span<const Step> steps)
{
    for (std::size_t i = 0; i < steps.size(); ++i) {
        const Step& step = steps[i];
        Action& action = node.actions[step.indexInFile];
        if (step.lead == 0)
            continue;
        if (auto* orbit = action.as<Orbit>()) {
            orbit->phase += step.lead;
        } else if (action.as<SpikeBall>()) {
            node.rest.rotation += step.lead;
        } else {
            const Affine swing = Pose{.position = step.pivotAtStart, .rotation = step.lead}.transform()
                                 * Affine{.origin = -step.pivotAtStart};
            node.rest.position = tidy(swing.map(node.rest.position));
            for (const Step& earlier : steps.first(i)) {
                if (earlier.action->type().moves())
                    transformAction(node.actions[earlier.indexInFile], swing);
            }
            if (std::get<bool>(findProperty(action.properties(), "upright")->get(action)))
                continue;
            node.rest.rotation += step.lead;
            if (auto* to = action.as<RotateAroundTo>())
                to->angle = tidy(std::fmod(
                    std::fmod(step.incomingAtStart.rotation + step.lead, 360) + sweepOf(step), 360));
        }
    }
}

// In a ring, every copy measures its arm from copy 0's pivot. On its own, it must start beside its own.
void bakeArm(Draft& draft, Node& node, InstanceIndex instance)
{
    const auto steps = draft.scene().steps(instance);
    const auto first =
        std::ranges::find_if(steps, [](const Step& step) { return step.action->type().circles(); });
    if (first == steps.end() || first->action->type().family != Family::RotateAround)
        return;
    const double start = first->action->timing.start + draft.scene().instances()[instance].delay;
    const Vec2 own =
        draft.evaluator().pivotOfStep(instance, static_cast<std::size_t>(first - steps.begin()), start);
    node.rest.position = tidy(node.rest.position + own - first->pivotAtStart);
}

} // namespace

void addNode(Draft& draft, const std::string& name, Look look, Vec2 position)
{
    draft.selection() = {{draft.add(
        {.name = draft.claimName(name), .rest = {.position = tidy(position)}, .look = std::move(look)})}};
}

Look newLook(const Scene& scene, Look prototype)
{
    constexpr auto palette = std::to_array<Color>({{0xff, 0xc8, 0x45},
                                                   {0x4b, 0x8d, 0xff},
                                                   {0xe6, 0xe8, 0xee},
                                                   {0xff, 0x6b, 0x81},
                                                   {0x4f, 0xd1, 0xb0},
                                                   {0xb4, 0x97, 0xff}});
    if (prototype.as<shape::SpikedBall>())
        prototype.fill = {0xb8, 0xc0, 0xd4};
    else if (prototype.type().painted && !prototype.as<shape::Text>())
        prototype.fill = palette.at(scene.project().nodes.size() % palette.size());
    return prototype;
}

void deleteNodes(Draft& draft)
{
    Deletion(draft, selectedWithDescendants(draft), false).run();
}

void deleteOtherNodes(Draft& draft, double time)
{
    reparent(draft, {}, time);
    draft.settle();
    std::vector<bool> others = selectedWithDescendants(draft);
    others.flip();
    Deletion(draft, std::move(others), true).run();
}

void reparent(Draft& draft, const NodeId& parent, double time)
{
    const Scene& scene = draft.scene();
    Affine space;
    if (!parent.empty()) {
        const NodeIndex index = scene.graph().find(parent);
        if (scene.graph().dependantsOf(indicesOf(scene, draft.selection().nodes))[index])
            throw Refusal(Messages::tr("%1 follows what you are moving, so it cannot be its parent.")
                              .arg(toQt(scene.node(index).displayName())));
        space = draft.evaluator().placement(scene.firstInstance(index), time).transform;
    }

    std::vector<std::pair<NodeId, Pose>> before;
    for (const Placing& placing : placingsOfSelection(draft, time)) {
        const Node& old = scene.nodeOf(placing.instance);
        if (old.parent == parent)
            continue;
        Node& node = draft.edit(old.id);
        node.parent = parent;
        if (space.isCollapsed())
            continue;
        before.emplace_back(node.id, draft.evaluator().placement(placing.instance, time).pose());
        const Affine map = space.inverse() * draft.evaluator().parentSpace(placing.instance, time);
        transformRest(node.rest, map);
        for (Action& action : node.actions)
            transformAction(action, map);
    }

    // A parent that moves sees the node's pivots elsewhere at their start, so some error can be left.
    draft.settle();
    std::vector<Placing> placings;
    for (const auto& [id, pose] : before) {
        const InstanceIndex instance = draft.firstInstance(id);
        const Pose now = draft.evaluator().placement(instance, time).pose();
        const double turn = std::remainder(pose.rotation - now.rotation, 360);
        if (std::abs(turn) > 0.01 || length(pose.position - now.position) > 0.01)
            placings.push_back({instance, pose.position, std::abs(turn) > 0.01 ? turn : 0});
    }
    placeInstances(draft, std::move(placings), {time});
}

void moveBeside(Draft& draft, Draft::Side side, const NodeId& neighbour, double time)
{
    reparent(draft, NodeId(draft.node(neighbour).parent), time);
    for (const NodeId& id : draft.selection().nodes)
        draft.place(id, side, neighbour);
}

void groupNodes(Draft& draft, double time)
{
    const std::vector<Placing> members = placingsOfSelection(draft, time);
    if (members.empty())
        return;
    const Scene& scene = draft.scene();
    const InstanceIndex first = std::ranges::min(members, {}, [&](const Placing& member) {
                                    return scene.instances()[member.instance].node;
                                }).instance;
    Vec2 centre;
    for (const Placing& member : members) {
        const int copies = scene.nodeOf(member.instance).copies;
        for (int copy = 0; copy < copies; ++copy)
            centre += draft.evaluator().placement(member.instance + copy, time).position() / copies;
    }
    centre = centre / static_cast<double>(members.size());
    const Vec2 position = draft.evaluator().parentSpace(first, time).unmap(centre);

    const NodeId group = draft.add({.name = draft.claimName(Messages::tr("Group").toStdString()),
                                    .parent = scene.nodeOf(first).parent,
                                    .rest = {.position = {std::round(position.x), std::round(position.y)}}});
    draft.place(group, Draft::Side::Before, scene.nodeOf(first).id);
    draft.settle();
    reparent(draft, group, time);
    draft.selection() = {{group}};
}

std::vector<NodeId*> referencesOf(Node& node)
{
    std::vector<NodeId*> references{&node.parent};
    for (Action& action : node.actions) {
        std::visit(
            [&references](auto& effect) {
                if constexpr (requires { effect.pivot; })
                    references.push_back(std::get_if<NodeId>(&effect.pivot));
                else if constexpr (requires { effect.tracer; })
                    references.insert(references.end(), {&effect.target, &effect.tracer});
            },
            action.effect);
    }
    std::erase_if(references, [](const NodeId* id) { return !id || id->empty(); });
    return references;
}

std::vector<NodeId> addCopies(Draft& draft, std::span<const SharedNode> nodes)
{
    std::vector<NodeId> added;
    std::unordered_map<NodeId, NodeId> newIds;
    for (const SharedNode& node : nodes)
        newIds[node->id] = draft.claimId(node->id);
    draft.selection() = {};
    for (const SharedNode& original : nodes) {
        Node node = *original;
        node.id = newIds[original->id];
        node.name = draft.claimName(original->displayName());
        if (!newIds.contains(node.parent))
            draft.selection().nodes.push_back(node.id);
        for (NodeId* reference : referencesOf(node)) {
            if (const auto copy = newIds.find(*reference); copy != newIds.end())
                *reference = copy->second;
        }
        added.push_back(draft.add(std::move(node)));
    }
    return added;
}

std::vector<SharedNode> selectedBranches(Draft& draft)
{
    const std::vector<bool> wanted = selectedWithDescendants(draft);
    std::vector<SharedNode> nodes;
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        if (wanted[i])
            nodes.push_back(draft.scene().project().nodes[i]);
    }
    return nodes;
}

void expandRing(Draft& draft, const NodeId& ring)
{
    const Scene& scene = draft.scene();
    const NodeIndex index = scene.graph().find(ring);
    const int copies = scene.node(index).copies;
    const std::vector<bool> isMember = scene.graph().dependantsOf({&index, 1});
    draft.edit(ring).copies = 1;
    draft.edit(ring).arc = Node{}.arc;
    draft.edit(ring).delay = 0;

    std::vector<NodeId> expanded{ring};
    for (int copy = 1; copy < copies; ++copy) {
        std::vector<SharedNode> baked;
        std::size_t placeOfRing = 0;
        for (NodeIndex member = 0; member < std::ssize(isMember); ++member) {
            if (!isMember[member])
                continue;
            const InstanceIndex instance =
                scene.firstInstance(member)
                + copy * (scene.graph().instanceCount(member) / scene.graph().instanceCount(index));
            auto node = std::make_shared<Node>(draft.node(scene.node(member).id));
            bakeLead(*node, scene.steps(instance));
            bakeArm(draft, *node, instance);
            for (Action& action : node->actions)
                action.timing.start += scene.instances()[instance].delay;
            if (member == index)
                placeOfRing = baked.size();
            baked.push_back(std::move(node));
        }
        const std::vector<NodeId> added = addCopies(draft, baked);
        for (std::size_t i = 0; i < added.size(); ++i)
            draft.place(added[i], Draft::Side::After, baked[i]->id);
        expanded.push_back(added[placeOfRing]);
    }
    draft.selection() = {std::move(expanded)};
}

} // namespace epicycle
