#include "editing/edits/action_edits.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/joins.h"
#include "editing/edits/same_motion.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(ActionEdits)
};

// Times are sums of frames, whose last digits would otherwise pile up in the file.
double roundToFrame(double seconds, double fps)
{
    const double onFrame = std::round(seconds * fps) / fps;
    return isSameTime(onFrame, seconds) ? onFrame + 0.0 : seconds;
}

} // namespace

void deleteActions(Draft& draft)
{
    for (const ActionRef& action : draft.selection().actionsInFocus(draft.scene()))
        draft.remove(action);
    draft.selection().actions.clear();
}

void duplicateActions(Draft& draft)
{
    double first = endless;
    double last = 0;
    for (const ActionRef& action : draft.selection().actions) {
        const Timing& timing = draft.action(action).timing;
        first = std::min(first, timing.start);
        last = std::max(last, timing.repeat == endless ? timing.start + timing.duration : timing.end());
    }
    for (ActionRef& action : draft.selection().actions)
        action = draft.add(action.node, draft.action(action));
    // A copy that followed on past the project's end would not be seen, so it keeps the original's start.
    if (!hasReached(last, draft.settings().duration))
        shiftActions(draft, last - first);
    joinAddedActions(draft, draft.selection().actions);
}

void shiftActions(Draft& draft, double seconds)
{
    for (const ActionRef& action : draft.selection().actions)
        seconds = std::max(seconds, -draft.action(action).timing.start);
    for (const ActionRef& action : draft.selection().actions) {
        double& start = draft.edit(action).timing.start;
        start = roundToFrame(start + seconds, draft.settings().fps);
    }
}

void trimActions(Draft& draft, Edge edge, double seconds)
{
    const double fps = draft.settings().fps;
    for (const ActionRef& action : draft.selection().actions) {
        Timing& timing = draft.edit(action).timing;
        const double mostCut = timing.duration - std::min(timing.duration, 1 / fps);
        const double cut =
            edge == Edge::Start ? std::clamp(seconds, -timing.start, mostCut) : std::min(-seconds, mostCut);
        if (edge == Edge::Start)
            timing.start = roundToFrame(timing.start + cut, fps);
        timing.duration = roundToFrame(timing.duration - cut, fps);
    }
}

void moveActionsTo(Draft& draft, const NodeId& node)
{
    std::vector<Action> moved;
    for (const ActionRef& action : draft.selection().actions)
        moved.push_back(draft.action(action));
    const std::vector<ActionRef> originals = std::exchange(draft.selection(), {{node}}).actions;
    for (Action& action : moved)
        draft.selection().actions.push_back(draft.add(node, std::move(action)));
    for (const ActionRef& action : originals)
        draft.remove(action);
    joinAddedActions(draft, draft.selection().actions);
}

void reverseActions(Draft& draft)
{
    for (const std::vector<ActionRef>& round :
         inRounds(draft, draft.selection().actionsInFocus(draft.scene()))) {
        draft.settle();
        for (const ActionRef& action : round) {
            if (!draft.node(action.node).find(action.serial))
                continue; // It was a start turn that an earlier round made needless.
            const StepView step = draft.step(action);
            if (!editorFor(step.action()).reverse(draft, step))
                throw Refusal(
                    Messages::tr(
                        "“%1” has no direction to reverse. Add another that goes back, or switch on Yoyo.")
                        .arg(toQt(step.action().type().label)));
            draft.edit(action).timing.ease = step.timing().ease.mirrored();
        }
    }
}

void switchForms(Draft& draft)
{
    for (const std::vector<ActionRef>& round :
         inRounds(draft, draft.selection().actionsInFocus(draft.scene()))) {
        const SharedScene before = draft.settle();
        for (const ActionRef& action : round) {
            const StepView step = draft.step(action);
            if (auto form = editorFor(step.action()).otherForm(step))
                draft.edit(action).effect = std::move(*form);
        }
        MotionComparison motion(before, draft, MotionComparison::Space::Parent);
        for (const ActionRef& action : round) {
            const Timing& timing = draft.action(action).timing;
            refuseIfDifferent(motion.differenceOfNode(action.node),
                              timing.repeat > 1 && !timing.yoyo
                                  ? Messages::tr("The passes of a By action add up, and those of a To action "
                                                 "each start over. Set Repeat to 1 first.")
                                  : Messages::tr("The other form would not move the same, since it depends "
                                                 "on the node's other actions or copies."));
        }
    }
}

} // namespace epicycle
