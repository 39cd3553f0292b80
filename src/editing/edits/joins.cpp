#include "editing/edits/joins.h"

#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"
#include "motion/analysis/jumps.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Joins)
};

Vec2 gapOf(const StepView& step)
{
    return gapAtStart(step.evaluator(), step.instance(), step.index());
}

bool isJump(const StepView& step)
{
    return isGapSeen(step.evaluator(), step.instance(), step.index());
}

void setGap(Draft& draft, const StepView& step, Vec2 gap, bool keepsEnd)
{
    PoseChange change{.offset = gap - gapOf(step), .roundsRadii = true, .keepsEnd = keepsEnd};
    if (!step.action().setsPosition() || step.timing().duration == 0 || !(length(change.offset) > 1e-3)
        || !isFinite(change.offset))
        return;
    draft.at({step.start()}, [&] {
        editorFor(step.action())
            .absorb(draft, draft.step(step.instance(), step.index()), step.start(), change);
    });
}

int serialOfPreviousMove(const StepView& step)
{
    const Step* previous = previousMove(step.scene(), step.instance(), step.index());
    return previous ? previous->action->serial : noSerial;
}

/// Moves or deletes the start turn of each action that was moved or deleted without it. A turn that another
/// action still needs stays, and is copied.
void carryStartTurns(Draft& draft, const Node& old)
{
    for (const Action& action : old.actions) {
        const Action* turn = takesStartTurn(action) ? startTurn(old, action.timing.start) : nullptr;
        const Action* kept = turn ? draft.node(old.id).find(turn->serial) : nullptr;
        const Action* now = draft.node(old.id).find(action.serial);
        if (!kept || *kept != *turn || (now && now->timing.start == action.timing.start))
            continue;
        const bool isShared = std::ranges::any_of(draft.node(old.id).actions, [&](const Action& other) {
            return takesStartTurn(other) && isSameTime(other.timing.start, action.timing.start);
        });
        const std::optional<double> start = now ? std::optional(now->timing.start) : std::nullopt;
        if (start && isShared)
            turnFrom(draft.edit(old.id), *start, startTurnAngle(old, action.timing.start));
        else if (start)
            draft.edit(ActionRef{old.id, turn->serial}).timing.start = *start;
        else if (!isShared)
            draft.remove(ActionRef{old.id, turn->serial});
    }
}

std::vector<KeyValue> valuesOfKeysOn(const Node& node, int serial)
{
    std::vector<KeyValue> values;
    for (const Action* clip : clipsOnAction(node, serial))
        std::ranges::transform(clip->as<Animate>()->keys, std::back_inserter(values), &Key::value);
    return values;
}

bool wasEdited(const StepView& old, const Node& node)
{
    const Action* action = node.find(old.action().serial);
    return !action || action->effect != old.action().effect
           || valuesOfKeysOn(node, action->serial) != valuesOfKeysOn(old.node(), action->serial)
           || startTurnAngle(node, action->timing.start) != startTurnAngle(old.node(), old.timing().start);
}

} // namespace

void joinAction(Draft& draft, const ActionRef& action)
{
    draft.settle();
    setGap(draft, draft.step(action), {}, true);
    draft.settle();
    const StepView step = draft.step(action);
    if (jumpInto(draft.evaluator(), draft.scene().graph().find(action.node), step.index()))
        throw Refusal(
            step.node().copies > 1
                ? Messages::tr("The copies of %1 are not spread evenly round this pivot, so they cannot all "
                               "join it. Rotate around starts from wherever each copy is.")
                      .arg(toQt(step.node().displayName()))
                : Messages::tr("This action's path cannot pass through where %1 is.")
                      .arg(toQt(step.node().displayName())));
}

bool joinAddedActions(Draft& draft, std::span<const ActionRef> actions)
{
    std::vector<ActionRef> late;
    std::ranges::copy_if(actions, std::back_inserter(late), [&draft](const ActionRef& action) {
        return draft.action(action).setsPosition() && !hasReached(0, draft.action(action).timing.start);
    });
    bool hasChanged = false;
    for (const std::vector<ActionRef>& round : inRounds(draft, late)) {
        draft.settle();
        for (const ActionRef& action : round) {
            const StepView step = draft.step(action);
            // From one spike ball into the next is a tic's travel, and closing that would stall the ball.
            const bool carriesOn = followsSpikeBall(step.node(), step.action()) && !isJump(step);
            if (!carriesOn)
                setGap(draft, step, {}, false);
            hasChanged = hasChanged || draft.action(action) != step.action();
        }
    }
    return hasChanged;
}

void keepActionsJoined(Draft& draft, const SharedScene& before)
{
    const auto old = std::make_shared<Evaluator>(before);
    const SharedScene edited = draft.settle();
    const std::vector<SharedNode>& nodes = edited->project().nodes;
    std::vector<ActionRef> joined;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        if (i < before->project().nodes.size() && nodes[i] == before->project().nodes[i])
            continue;
        const NodeIndex was = before->graph().find(nodes[i]->id);
        if (was == noIndex || before->project().nodes[was] == nodes[i] || before->node(was).actions.size() < 2
            || before->node(was).parent != nodes[i]->parent)
            continue;
        carryStartTurns(draft, before->node(was));
        for (std::size_t index = 0; index < before->steps(before->firstInstance(was)).size(); ++index) {
            const StepView step(old, before->firstInstance(was), index);
            if (step.action().setsPosition() && serialOfPreviousMove(step) != noSerial
                && !wasEdited(step, draft.node(nodes[i]->id)) && !isJump(step))
                joined.push_back(step.ref());
        }
    }
    for (const std::vector<ActionRef>& round : inRounds(draft, joined)) {
        draft.settle();
        for (const ActionRef& action : round) {
            const StepView was = StepView::of(old, action);
            const StepView now = draft.step(action);
            const auto bearingOf = [](const StepView& step) {
                return bearing(step.incomingAtStart().position - step.pivot(step.start()));
            };
            if (serialOfPreviousMove(was) == serialOfPreviousMove(now)
                && length(gapOf(now) - gapOf(was)) > 0.01)
                setGap(draft, now, turn(gapOf(was), bearingOf(now) - bearingOf(was)), true);
        }
    }
}

std::vector<std::vector<ActionRef>> inRounds(const Draft& draft, std::span<const ActionRef> actions)
{
    std::vector<ActionRef> sorted(actions.begin(), actions.end());
    std::ranges::stable_sort(sorted, {},
                             [&draft](const ActionRef& action) { return draft.action(action).timing.start; });
    std::vector<std::vector<ActionRef>> rounds;
    std::unordered_map<NodeId, std::size_t> counts;
    for (ActionRef& action : sorted) {
        const std::size_t round = counts[action.node]++;
        rounds.resize(std::max(rounds.size(), round + 1));
        rounds[round].push_back(std::move(action));
    }
    return rounds;
}

} // namespace epicycle
