#include "editing/actions/action_editor.h"
#include "editing/patterns/emitters.h"
#include "editing/wording.h"

namespace epicycle {
namespace {

class EmitEditor final : public EditorBase<Emit> {
    void initFromPose(Node& /*node*/, Action& action, const CirclingStart& start) const override
    {
        action.as<Emit>()->direction = length(start.arm) < 1 ? 0 : std::round(bearing(start.arm));
    }

    // Dragging a shot aims the stream.
    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        const auto muzzle =
            step.evaluator().muzzleOfStep(step.instance(), step.index(), step.sceneTime(clock));
        if (!muzzle || change.offset == Vec2{})
            return;
        const Vec2 arm = step.outgoing(clock).position - muzzle->position;
        double& direction = edit(draft, step).direction;
        direction = roundForFile(
            direction + std::remainder(bearing(arm + std::exchange(change.offset, {})) - bearing(arm), 360));
    }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).direction += edit(node, step).direction < 0 ? 180 : -180;
        return true;
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Emit& emitter = edit(node, step);
        for (double* distance : {&emitter.speed, &emitter.radius, &emitter.acceleration})
            *distance = change.length(*distance);
        emitter.direction = emitter.aim && step.action().pivotNode() ? change.sweep(emitter.direction)
                                                                     : change.heading(emitter.direction);
        emitter.curl = change.sweep(emitter.curl);
        emitter.gravity = change.offset(emitter.gravity);
        // The space's turn is now both in the node's rotation and in each shot's heading.
        if (!emitter.upright && std::ranges::none_of(step.earlierSteps(), [](const Step& any) {
                return any.action->type().emits;
            }))
            node.rest.rotation = roundForFile(node.rest.rotation - change.heading(0));
    }

    OrbitPath path(const StepView& step) const override
    {
        const auto flight = [emitter = valuesOf(step), muzzle = Emit::Muzzle{{}, headingOf(step)},
                             lifetime = step.timing().duration](double share) {
            return emitter.shotAfter(muzzle, share * lifetime).first;
        };
        return {flight, flight};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const Emit& emitter = valuesOf(step);
        const double heading = headingOf(step);
        const double reach = emitter.radius + emitter.speed * step.timing().duration;
        const double near = std::max(40.0, std::abs(reach) / 2);
        std::vector<ActionHandle> result{
            angleHandle({"direction", HandleStyle::Dot, direction(heading) * near, tr("Change direction"),
                         tr("Drag round to aim the shots. Shift snaps to 15°.")},
                        emitter.direction,
                        [step](Draft& draft, double degrees) { edit(draft, step).direction = degrees; }),
            sliderHandle(
                "reach", direction(heading) * reach, tr("Change reach"),
                tr("Drag to change how far the shots fly, and with it their speed."),
                [=, muzzle = emitter.radius](Draft& draft, double factor, const HandleDrag& /*drag*/) {
                    const double speed = edit(draft, step).speed =
                        std::round((reach * factor - muzzle) / step.timing().duration);
                    return Wording::quantity(reach * factor, Unit::Pixels) + " · "
                           + Wording::quantity(speed, Unit::PixelsPerSecond);
                })};
        if (const auto spread = spreadOf(step.node(), step.action())) {
            // A burst fans out from its direction, and a stream scatters to both sides of it.
            const double sides = step.timing().stagger == 0 ? 1 : 2;
            result.push_back({"spread", HandleStyle::Ring,
                              direction(heading + *spread / sides) * (1.5 * near), tr("Change spread"),
                              tr("Drag round to fan the shots out."),
                              [=](Draft& draft, const HandleDrag& drag) {
                                  const double degrees =
                                      std::clamp(drag.angleFrom(*spread, sides * drag.swept), 0.0, 360.0);
                                  setSpread(draft.edit(step.node().id), step.action().serial, degrees);
                                  return Wording::quantity(degrees, Unit::Degrees);
                              }});
        }
        return result;
    }

    void bakeLead(Node& node, const StepView& step) const override
    {
        edit(node, step).direction += step.lead();
    }
    double degreesPerPass(const StepView& /*step*/) const override { return 0; }
    QString facts(const StepView& /*step*/) const override { return {}; }
    std::optional<Orbit> asOrbit(const StepView& /*step*/) const override { return std::nullopt; }
    std::optional<Effect> heldAtStart(const Action& /*action*/) const override { return std::nullopt; }

    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }

    /// Of a first copy's shot, were it fired at the time that is shown.
    static double headingOf(const StepView& step)
    {
        Evaluator& evaluator = step.evaluator();
        const InstanceIndex pivot = step.step().pivot;
        const Affine source = pivot == noIndex
                                  ? Affine{}
                                  : evaluator.parentSpace(step.instance(), step.shownTime()).inverse()
                                        * evaluator.placement(pivot, step.shownTime()).transform;
        return valuesOf(step).muzzleAt(source, 0).direction;
    }
};

} // namespace

template <>
const EditorBase<Emit>& editorOf<Emit>()
{
    static const EmitEditor editor;
    return editor;
}

} // namespace epicycle
