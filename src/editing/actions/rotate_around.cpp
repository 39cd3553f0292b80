#include "editing/actions/action_editor.h"
#include "editing/actions/aimed_turn.h"
#include "editing/edits/posing.h"
#include "editing/wording.h"

namespace epicycle {
namespace {

/// What the By and To forms share.
template <class Type>
class RotateAroundEditor : public EditorBase<Type> {
protected:
    using EditorBase<Type>::valuesOf;
    using EditorBase<Type>::edit;

    /// From the pivot to the node, before any lead or turning.
    static Vec2 armOf(const StepView& step)
    {
        return step.incomingAtStart().position + step.restTravel() - step.step().pivotAtStart;
    }

    void absorb(Draft& /*draft*/, const StepView& step, double clock, PoseChange& change) const override
    {
        change.offset =
            turn(change.offset, -(step.progress(clock) * this->degreesPerPass(step) + step.lead()));
    }

    OrbitPath path(const StepView& step) const override
    {
        const auto over = [arm = turn(armOf(step), step.lead())](double degrees) {
            return [=](double share) { return turn(arm, share * degrees); };
        };
        return {over(360), over(std::clamp(this->degreesPerPass(step), -360.0, 360.0))};
    }

    std::optional<Orbit> asOrbit(const StepView& step) const override
    {
        return Orbit{.pivot = valuesOf(step).pivot,
                     .radius = roundForFile(length(armOf(step))),
                     .angle = this->degreesPerPass(step),
                     .phase = roundForFile(bearing(armOf(step))),
                     .facing = valuesOf(step).upright ? Orbit::Facing::Unchanged : Orbit::Facing::Outward};
    }

    // The lead turns whatever came before about the pivot, from time 0 on.
    void bakeLead(Node& node, const StepView& step) const override
    {
        const Vec2 pivot = step.step().pivotAtStart;
        const SpaceChange swing(Pose{.position = pivot, .rotation = step.lead()}.transform()
                                * Affine{.origin = -pivot});
        const bool turnsNode = !valuesOf(step).upright;
        node.rest.position = swing.point(node.rest.position);
        node.rest.rotation += turnsNode ? step.lead() : 0;
        for (std::size_t i = 0; i < step.index(); ++i) {
            if (turnsNode || step.sibling(i).action().type().moves())
                epicycle::changeSpace(node, step.sibling(i), swing);
        }
        if (turnsNode)
            this->changeSpace(node, step, swing);
    }

    std::optional<Effect> heldAtStart(const Action& action) const override
    {
        return RotateAroundBy{
            {.pivot = action.as<Type>()->pivot, .angle = 0, .upright = action.as<Type>()->upright}};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const Vec2 arm = turn(armOf(step), step.lead());
        const double swept = this->degreesPerPass(step);
        const auto startAt = [step, arm](Draft& draft, Vec2 wanted) {
            // If the arm is the rest position's alone, that can take a key.
            if (std::ranges::none_of(step.earlierSteps(),
                                     [](const Step& any) { return any.action->type().moves(); })) {
                Vec2& rest = draft.edit(step.node().id).rest.position;
                rest = roundForFile(rest + turn(wanted - arm, -step.lead()));
                return;
            }
            const double start = step.sceneTime(step.start());
            const Vec2 offset = step.evaluator().parentSpace(step.instance(), start).mapVector(wanted - arm);
            poseInstances(
                draft,
                {{step.instance(), step.evaluator().placement(step.instance(), start).position() + offset}},
                {start});
        };
        return {
            endHandle(turn(arm, swept), valuesOf(step).angle, swept,
                      [step](Draft& draft, double degrees) { edit(draft, step).angle = degrees; }),
            startHandle(
                arm, bearing(arm),
                [=](Draft& draft, double degrees) { startAt(draft, direction(degrees) * length(arm)); }),
            radiusHandle(turn(arm, std::copysign(135, swept)), length(arm),
                         [=](Draft& draft, double radius) { startAt(draft, arm * (radius / length(arm))); })};
    }

    QString facts(const StepView& step) const override
    {
        const QString radius = ActionEditor::tr("Radius %1 px, which is how far from the pivot it starts.")
                                   .arg(Wording::number(length(armOf(step)), 1));
        return Type::type.replays ? radius + '\n' + AimedTurn(step, valuesOf(step).angle).facts() : radius;
    }

    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }
};

class RotateAroundByEditor final : public RotateAroundEditor<RotateAroundBy> {
    void initFromPose(Node& /*node*/, Action& action, const CirclingStart& start) const override
    {
        action.as<RotateAroundBy>()->angle = start.angle;
    }

    double degreesPerPass(const StepView& step) const override { return valuesOf(step).angle; }
    double* sweep(Action& action) const override { return &action.as<RotateAroundBy>()->angle; }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).angle = 0 - edit(node, step).angle;
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        const RotateAroundBy& by = valuesOf(step);
        return RotateAroundTo{{by.pivot, AimedTurn::forSweep(step, by.angle), by.upright}};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        double& angle = edit(node, step).angle;
        angle = change.sweep(angle);
    }
};

class RotateAroundToEditor final : public RotateAroundEditor<RotateAroundTo> {
    void initFromPose(Node& /*node*/, Action& action, const CirclingStart& start) const override
    {
        action.as<RotateAroundTo>()->angle = AimedTurn::quarterTurnFrom(start.pose);
    }

    double degreesPerPass(const StepView& step) const override { return turnOf(step).sweep(); }
    double* sweep(Action& /*action*/) const override { return nullptr; }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).angle = AimedTurn(step, edit(node, step).angle).reversed();
        return true;
    }

    std::optional<Effect> otherForm(const StepView& step) const override
    {
        return RotateAroundBy{
            {valuesOf(step).pivot, roundForFile(turnOf(step).sweep()), valuesOf(step).upright}};
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        if (change.turns())
            edit(node, step).angle = AimedTurn(step, edit(node, step).angle).in(change);
    }

    static AimedTurn turnOf(const StepView& step) { return {step, valuesOf(step).angle}; }
};

} // namespace

template <>
const EditorBase<RotateAroundBy>& editorOf<RotateAroundBy>()
{
    static const RotateAroundByEditor editor;
    return editor;
}

template <>
const EditorBase<RotateAroundTo>& editorOf<RotateAroundTo>()
{
    static const RotateAroundToEditor editor;
    return editor;
}

} // namespace epicycle
