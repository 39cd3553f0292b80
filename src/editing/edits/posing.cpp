#include "editing/edits/posing.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/followers.h"
#include <ranges>

namespace epicycle {
namespace {

/// Edits one instance's node, given how its steps stand at one time.
class Poser {
public:
    Poser(Draft& draft, InstanceIndex instance, Moment moment)
        : m_draft(draft)
        , m_instance(instance)
        , m_id(draft.scene().nodeOf(instance).id)
        , m_time(moment.time)
        , m_clock(draft.scene().clock(instance, moment.time))
        , m_roundsRadii(moment.roundsRadii)
        , m_space(draft.evaluator().parentSpace(instance, moment.time))
    {
    }

    void turn(double angleOnStage)
    {
        make({.turn = m_space.determinant() < 0 ? -angleOnStage : angleOnStage});
    }
    void stretch(Vec2 factors) { make({.stretch = factors}); }
    void moveTo(Vec2 position) { make({.offset = missingOffset(position), .roundsRadii = m_roundsRadii}); }

private:
    /// Offers the change to each action, from the last to the first, and gives what is left to the rest pose.
    void make(PoseChange change)
    {
        for (std::size_t i = m_draft.scene().steps(m_instance).size(); i-- > 0 && !change.isDone();) {
            const StepView step = m_draft.step(m_instance, i);
            editorFor(step.action()).absorb(m_draft, step, m_clock, change);
        }
        if (change.isDone())
            return;
        Pose& rest = m_draft.edit(m_id).rest;
        if (change.offset != Vec2{})
            rest.position = roundForFile(rest.position + change.offset);
        if (change.turn != 0)
            rest.rotation = roundForFile(rest.rotation + change.turn);
        if (change.stretch != Vec2{1, 1})
            rest.scale = roundForFile({rest.scale.x * change.stretch.x, rest.scale.y * change.stretch.y});
    }

    Vec2 missingOffset(Vec2 position)
    {
        const Vec2 offset = position - m_draft.evaluator().placement(m_instance, m_time).position();
        return length(offset) < 1e-6 ? Vec2{} : m_space.unmapVector(offset);
    }

    Draft& m_draft;
    InstanceIndex m_instance;
    NodeId m_id;
    double m_time;
    double m_clock;
    bool m_roundsRadii;
    Affine m_space;
};

/// For each instance's node, how many of the others lie along its longest chain of parents and pivots.
std::vector<int> dependencyLevels(const Scene& scene, const std::vector<PoseTarget>& targets)
{
    std::vector<bool> isPlaced(scene.project().nodes.size());
    for (const PoseTarget& target : targets)
        isPlaced[scene.instances()[target.instance].node] = true;
    std::vector<int> levels(isPlaced.size());
    for (const NodeIndex node : scene.graph().order()) {
        for (const NodeIndex dependency : scene.graph().dependencies(node))
            levels[node] = std::max(levels[node], levels[dependency] + (isPlaced[dependency] ? 1 : 0));
    }
    return levels;
}

void movePointPivots(Draft& draft, InstanceIndex instance, Vec2 offsetOnStage, double time)
{
    for (const Step& step : draft.scene().steps(instance)) {
        if (step.pivot != noIndex || step.action->type().pivot != PivotKind::PointOrNode)
            continue;
        const Vec2 offset = draft.evaluator().parentSpace(instance, time).unmapVector(offsetOnStage);
        Action& action = *draft.edit(draft.scene().nodeOf(instance).id).find(step.action->serial);
        action.setPivot(roundForFile(std::get<Vec2>(action.pivot().value_or(Vec2{})) + offset));
    }
}

void poseNow(Draft& draft, std::vector<PoseTarget> targets, Moment moment)
{
    const SharedScene before = draft.settle();
    std::vector<NodeId> placed;
    placed.reserve(targets.size());
    for (const PoseTarget& target : targets)
        placed.push_back(before->nodeOf(target.instance).id);
    std::vector<bool> staysPut(draft.scene().instances().size());
    for (const PoseTarget& target : targets) {
        if (target.turn != 0)
            Poser(draft, target.instance, moment).turn(target.turn);
        if (target.stretch != Vec2{1, 1})
            Poser(draft, target.instance, moment).stretch(target.stretch);
        // Turning or scaling a spike ball moves it, as in the game, and must not be undone by moving it back.
        const Vec2 now = draft.evaluator().placement(target.instance, moment.time).position();
        staysPut[target.instance] = targets.size() == 1 && length(target.position - now) < 1e-6;
    }
    std::erase_if(targets, [&](const PoseTarget& target) { return staysPut[target.instance]; });

    // A moon goes where its planet has gone, so planets are placed and settled first.
    const std::vector<int> levels = dependencyLevels(draft.scene(), targets);
    const auto levelOf = [&](const PoseTarget& target) {
        return levels[draft.scene().instances()[target.instance].node];
    };
    std::ranges::stable_sort(targets, {}, levelOf);
    int settledLevel = -1;
    for (const PoseTarget& target : targets) {
        if (std::exchange(settledLevel, levelOf(target)) != levelOf(target)) {
            carryFollowers(draft, before, placed);
            draft.settle();
        }
        Poser(draft, target.instance, moment).moveTo(target.position);
    }
    carryFollowers(draft, before, placed);
}

} // namespace

void poseInstances(Draft& draft, std::vector<PoseTarget> targets, Moment moment)
{
    if (!targets.empty())
        moment.copy = std::ranges::max(targets | std::views::transform([&draft](const PoseTarget& target) {
                                           return draft.scene().instances()[target.instance].copy;
                                       }));
    draft.at(moment, [&] { poseNow(draft, std::move(targets), moment); });
}

std::vector<PoseTarget> targetsOfSelection(Draft& draft, double time, InstanceIndex grabbed)
{
    const Scene& scene = draft.scene();
    const std::vector<NodeIndex> selected = indicesOf(scene, draft.selection().nodes);
    const std::vector<bool> carried = scene.graph().descendantsOf(selected);
    std::vector<PoseTarget> targets;
    for (const NodeIndex node : selected) {
        if (const NodeIndex parent = scene.graph().parent(node); parent != noIndex && carried[parent])
            continue;
        const bool isAlike =
            grabbed != noIndex
            && scene.graph().ring(scene.instances()[grabbed].node) == scene.graph().ring(node);
        const InstanceIndex instance =
            scene.firstInstance(node) + (isAlike ? scene.instances()[grabbed].copy : 0);
        targets.push_back({instance, draft.evaluator().placement(instance, time).position()});
    }
    return targets;
}

void moveSelection(Draft& draft, Vec2 offset, Moment moment, InstanceIndex grabbed)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time, grabbed);
    for (PoseTarget& target : targets)
        target.position += offset;
    // Several nodes move as one layout, which takes along the points that they circle. That holds for all
    // time, which Auto-key does not want.
    if (targets.size() > 1 && moment.keying != Keying::Auto)
        withFollowers(draft, [&] {
            for (const PoseTarget& target : targets)
                movePointPivots(draft, target.instance, offset, moment.time);
        });
    poseInstances(draft, std::move(targets), moment);
}

void rotateSelectionAround(Draft& draft, Vec2 pivot, double angle, RotationMode mode, Moment moment,
                           InstanceIndex grabbed)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time, grabbed);
    for (PoseTarget& target : targets) {
        const Pose before = draft.evaluator().placement(target.instance, moment.time).pose();
        const Pose after = rotateAroundPoint(before, pivot, angle);
        target.position = after.position;
        if (mode != RotationMode::Keep)
            target.turn = mode == RotationMode::Add ? angle : after.rotation - before.rotation;
    }
    poseInstances(draft, std::move(targets), moment);
}

} // namespace epicycle
