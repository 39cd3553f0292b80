#include "editing/actions/action_editor.h"
#include "editing/actions/aimed_turn.h"

namespace epicycle {
namespace {

class RotateByEditor final : public EditorBase<RotateBy> {
    // A spin, like an orbit, is mostly wanted throughout.
    void initFromPose(Action& action, const Pose& /*pose*/, double timeLeft) const override
    {
        action.timing.duration = timeLeft;
    }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).angle = 0 - edit(node, step).angle;
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        return RotateTo{AimedTurn::forSweep(step, valuesOf(step).angle)};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        double& angle = edit(node, step).angle;
        angle = change.sweep(angle);
    }

    double* sweep(Action& action) const override { return &action.as<RotateBy>()->angle; }

    void absorb(Draft& /*draft*/, const StepView& /*step*/, double /*clock*/,
                PoseChange& /*change*/) const override
    {
    }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }
    std::vector<ActionHandle> handles(const StepView& /*step*/) const override { return {}; }
    QString facts(const StepView& /*step*/) const override { return {}; }
};

class RotateToEditor final : public EditorBase<RotateTo> {
    void initFromPose(Action& action, const Pose& pose, double /*timeLeft*/) const override
    {
        action.effect = RotateTo{AimedTurn::quarterTurnFrom(pose)};
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        if (change.turn == 0 || step.progress(clock) < leastProgressToAbsorb)
            return;
        double& angle = edit(draft, step).angle;
        angle = roundForFile(angle + std::exchange(change.turn, 0) / step.progress(clock));
    }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).angle = AimedTurn(step, edit(node, step).angle).reversed();
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        return RotateBy{roundForFile(turnOf(step).sweep())};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        if (change.turns())
            edit(node, step).angle = AimedTurn(step, edit(node, step).angle).in(change);
    }

    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }
    std::vector<ActionHandle> handles(const StepView& /*step*/) const override { return {}; }
    QString facts(const StepView& step) const override { return turnOf(step).facts(); }

    static AimedTurn turnOf(const StepView& step) { return {step, valuesOf(step).angle}; }
};

} // namespace

template <>
const EditorBase<RotateBy>& editorOf<RotateBy>()
{
    static const RotateByEditor editor;
    return editor;
}

template <>
const EditorBase<RotateTo>& editorOf<RotateTo>()
{
    static const RotateToEditor editor;
    return editor;
}

} // namespace epicycle
