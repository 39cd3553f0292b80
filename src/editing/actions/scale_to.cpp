#include "editing/actions/action_editor.h"

namespace epicycle {
namespace {

class ScaleToEditor final : public EditorBase<ScaleTo> {
    void initFromPose(Action& action, const Pose& pose, double /*timeLeft*/) const override
    {
        action.effect = ScaleTo{roundForFile(pose.scale * 1.5)};
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        if (change.stretch == Vec2{1, 1} || step.progress(clock) < leastProgressToAbsorb)
            return;
        const Vec2 now = step.outgoing(clock).scale;
        const Vec2 growth = Vec2{now.x * change.stretch.x, now.y * change.stretch.y} - now;
        Vec2& scale = edit(draft, step).scale;
        scale = roundForFile(scale + growth / step.progress(clock));
        change.stretch = {1, 1};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Vec2& scale = edit(node, step).scale;
        scale = change.scale(scale);
    }

    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& rest) const override
    {
        return ScaleTo{rest.scale};
    }

    bool reverse(Node& /*node*/, const StepView& /*step*/) const override { return false; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::vector<ActionHandle> handles(const StepView& /*step*/) const override { return {}; }
    QString facts(const StepView& /*step*/) const override { return {}; }
};

} // namespace

template <>
const EditorBase<ScaleTo>& editorOf<ScaleTo>()
{
    static const ScaleToEditor editor;
    return editor;
}

} // namespace epicycle
