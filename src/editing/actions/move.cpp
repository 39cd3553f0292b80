#include "editing/actions/action_editor.h"
#include "editing/wording.h"

namespace epicycle {
namespace {

/// `edit` gets the new arm, and returns the value to show.
ActionHandle destinationHandle(Vec2 arm, const std::function<Vec2(Draft&, Vec2)>& edit)
{
    return {"target",
            HandleStyle::Dot,
            arm,
            ActionEditor::tr("Change destination"),
            ActionEditor::tr("Drag to change where the move ends."),
            [=](Draft& draft, const HandleDrag& drag) {
                return Wording::pivot(draft.scene(), edit(draft, drag.snapArm(arm + drag.offset)));
            }};
}

class MoveByEditor final : public EditorBase<MoveBy> {
    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).offset = Vec2{} - edit(node, step).offset;
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        return MoveTo{roundForFile(step.incomingAtStart().position + valuesOf(step).offset)};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Vec2& offset = edit(node, step).offset;
        offset = change.offset(offset);
    }

    std::optional<Effect> returnTo(const Action& action, const Pose& /*rest*/) const override
    {
        return MoveBy{Vec2{} - action.as<MoveBy>()->offset};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        return {destinationHandle(valuesOf(step).offset, [step](Draft& draft, Vec2 arm) {
            return edit(draft, step).offset = roundForFile(arm);
        })};
    }

    void initFromPose(Action& /*action*/, const Pose& /*pose*/, double /*timeLeft*/) const override {}
    void absorb(Draft& /*draft*/, const StepView& /*step*/, double /*clock*/,
                PoseChange& /*change*/) const override
    {
    }
    double* sweep(Action& /*action*/) const override { return nullptr; }
    QString facts(const StepView& /*step*/) const override { return {}; }
};

class MoveToEditor final : public EditorBase<MoveTo> {
    void initFromPose(Action& action, const Pose& pose, double /*timeLeft*/) const override
    {
        action.effect = MoveTo{roundForFile(pose.position + Vec2{100, 0})};
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        const double progress = step.progress(clock);
        if (progress < leastProgressToAbsorb) {
            change.offset = change.offset / (1 - progress);
        } else if (change.offset != Vec2{}) {
            Vec2& position = edit(draft, step).position;
            position = roundForFile(position + std::exchange(change.offset, {}) / progress);
        }
    }

    bool reverse(Node& node, const StepView& step) const override
    {
        Vec2& position = edit(node, step).position;
        position = roundForFile(step.incomingAtStart().position * 2 - position);
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        return MoveBy{roundForFile(offsetOf(step))};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Vec2& position = edit(node, step).position;
        position = change.point(position);
    }

    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& rest) const override
    {
        return MoveTo{rest.position};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        return {destinationHandle(offsetOf(step), [step](Draft& draft, Vec2 arm) {
            return edit(draft, step).position = roundForFile(step.incomingAtStart().position + arm);
        })};
    }

    double* sweep(Action& /*action*/) const override { return nullptr; }
    QString facts(const StepView& /*step*/) const override { return {}; }

    static Vec2 offsetOf(const StepView& step)
    {
        return valuesOf(step).position - step.incomingAtStart().position;
    }
};

} // namespace

template <>
const EditorBase<MoveBy>& editorOf<MoveBy>()
{
    static const MoveByEditor editor;
    return editor;
}

template <>
const EditorBase<MoveTo>& editorOf<MoveTo>()
{
    static const MoveToEditor editor;
    return editor;
}

} // namespace epicycle
