#include "editing/actions/action_editor.h"

namespace epicycle {
namespace {

class FadeToEditor final : public EditorBase<FadeTo> {
    void initFromPose(Action& action, const Pose& pose, double /*timeLeft*/) const override
    {
        action.effect = FadeTo{pose.opacity < 0.5 ? 1.0 : 0.0};
    }

    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& rest) const override
    {
        return FadeTo{rest.opacity};
    }

    void absorb(Draft& /*draft*/, const StepView& /*step*/, double /*clock*/,
                PoseChange& /*change*/) const override
    {
    }
    bool reverse(Node& /*node*/, const StepView& /*step*/) const override { return false; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    void changeSpace(Node& /*node*/, const StepView& /*step*/, const SpaceChange& /*change*/) const override
    {
    }
    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::vector<ActionHandle> handles(const StepView& /*step*/) const override { return {}; }
    QString facts(const StepView& /*step*/) const override { return {}; }
};

} // namespace

template <>
const EditorBase<FadeTo>& editorOf<FadeTo>()
{
    static const FadeToEditor editor;
    return editor;
}

} // namespace epicycle
