#include "editing/edits/action_edits.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/joins.h"
#include "editing/edits/same_motion.h"
#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"
#include "editing/patterns/emitters.h"
#include "editing/time/stretching.h"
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

void deleteActionsAndKeys(Draft& draft)
{
    deleteKeys(draft);
    if (!draft.selection().actions.empty())
        deleteActions(draft);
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
    // A copy that followed on past the project's end would not be seen, so it keeps the original's start.
    const double shift = hasReached(last, draft.animation().duration) ? 0 : last - first;
    for (ActionRef& action : draft.selection().actions) {
        Node& node = draft.edit(action.node);
        action.serial = addActionWithKeys(node, node, action.serial, shift);
    }
    draft.selection().keys.clear();
    joinAddedActions(draft, draft.selection().actions);
}

void shiftActions(Draft& draft, double seconds)
{
    const double fps = draft.settings().fps;
    for (const ActionRef& action : draft.selection().actions)
        seconds = std::max(seconds, -draft.action(action).timing.playsFrom());
    if (const auto span = spanOfKeys(draft.scene(), draft.selection().keys))
        seconds = std::max(seconds, -span->first);

    changeKeys(draft, [=](Key& key) { key.time = roundToFrame(key.time + seconds, fps); });
    for (const ActionRef& action : draft.selection().actions) {
        Timing& timing = draft.edit(action).timing;
        const double start = roundToFrame(timing.start + seconds, fps);
        timing.wait = start < 0 ? std::max(0.0, roundTime(timing.wait + start)) : timing.wait;
        timing.start = std::max(0.0, start);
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
        const double duration = roundToFrame(timing.duration - cut, fps);
        if (draft.action(action).type().emits)
            setLifetime(draft.edit(action.node), action.serial, duration);
        else
            timing.duration = duration;
    }
}

void moveActionsTo(Draft& draft, const NodeId& node)
{
    draft.settle(); // So that keys have followed any shift.
    const std::vector<ActionRef> originals = std::exchange(draft.selection(), {{node}}).actions;
    for (const ActionRef& action : originals)
        draft.selection().actions.push_back(
            {node, addActionWithKeys(draft.edit(node), draft.node(action.node), action.serial)});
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
            bool hasDirection = false;
            editWithKeys(draft.edit(action.node),
                         [&](Node& node) { hasDirection = editorFor(step.action()).reverse(node, step); });
            if (step.action().type().runsOnTics && step.action().setsPosition())
                draft.notice() = Messages::tr(
                    "As in the game, a ball with a negative speed faces its centre, so it has turned round.");
            if (!hasDirection)
                throw Refusal(
                    Messages::tr(
                        "“%1” has no direction to reverse. Add another that goes back, or switch on Yoyo.")
                        .arg(toQt(step.action().type().label)));
            draft.edit(action).timing.ease = step.timing().ease.mirrored();
        }
    }
}

void reverseSelection(Draft& draft)
{
    const bool hasKeys = !draft.selection().keys.empty();
    if (hasKeys) {
        const TimeSpan span = spanToStretch(draft.scene(), draft.selection());
        reverseKeys(draft, span.from, span.until);
    }
    if (!hasKeys || !draft.selection().actions.empty())
        reverseActions(draft);
}

void switchForms(Draft& draft)
{
    for (const std::vector<ActionRef>& round :
         inRounds(draft, draft.selection().actionsInFocus(draft.scene()))) {
        const SharedScene before = draft.settle();
        for (const ActionRef& action : round) {
            const StepView step = draft.step(action);
            if (auto form = editorFor(step.action()).otherForm(step))
                replaceEffect(draft.edit(action.node), action.serial, std::move(*form));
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
