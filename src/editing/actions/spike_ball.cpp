#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

/// From the centre to the ball after so many calls, the first of which has already turned it by one step.
/// Part of a call is part of the way along a chord, as when it is smooth.
Vec2 armAfter(const Speed& speed, double calls, double startRotation, double scale)
{
    const double perCall = srb2::rotationOfAngle(srb2::angleOfFixedDegrees(speed.fixed));
    const double whole = std::floor(calls);
    return lerp(direction(startRotation + whole * perCall), direction(startRotation + (whole + 1) * perCall),
                calls - whole)
           * (speed.radius() * scale);
}

/// Unless that would stop the ball, or move it by more than a pixel at this scale.
Speed withWholeRadius(const Speed& speed, double scale)
{
    const double radius = std::round(speed.radius());
    return radius != 0 && std::abs((radius - speed.radius()) * scale) <= 1 ? Speed::ofRadius(radius) : speed;
}

class SpikeBallEditor final : public EditorBase<SpikeBall> {
    void initFromPose(Node& node, Action& action, const CirclingStart& start) const override
    {
        SpikeBall& ball = *action.as<SpikeBall>();
        const double scale = start.pose.scale.x == 0 ? 1 : start.pose.scale.x;
        ball.speed = withWholeRadius(Speed::ofRadius(length(start.arm) / std::abs(scale)), scale);
        ball.lag = !start.pivotJumpsAtSeam; // At time 0, a lagging ball sees its centre at the loop's end.
        const double calls = followsSpikeBall(node, action) ? 0 : 1;
        turnFrom(node, action.timing.start,
                 bearing(start.arm) - bearing(armAfter(ball.speed, calls, start.pose.rotation, scale)));
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        const SpikeBall& ball = valuesOf(step);
        if (change.offset == Vec2{} || !step.hasStarted(clock) || !ball.spins())
            return;
        const Vec2 offset = std::exchange(change.offset, {});
        double calls = SpikeBall::callsMade(step.timing(), clock);
        const double callTime = SpikeBall::timeOfCall(step.timing(), calls);
        const Pose incoming = step.incoming(callTime);
        if (incoming.scale.x == 0)
            return;
        if (ball.smooth && !hasReached(clock, step.step().end))
            calls += std::max(0.0, clock - callTime) * srb2::ticsPerSecond;

        const auto armAt = [&](const Speed& speed) {
            return armAfter(speed, calls, incoming.rotation + step.lead(), incoming.scale.x);
        };
        const Vec2 wanted = armAt(ball.speed) + offset;
        Speed speed = ball.speed;
        for (int pass = 0; pass < 3 && length(wanted) > 0.01; ++pass) // The chord's dip depends on the speed.
            speed = Speed::ofDegreesPerTic(speed.degreesPerTic() * length(wanted)
                                           / std::max(length(armAt(speed)), 1e-6));
        if (change.roundsRadii) {
            const bool isAsItWas = std::abs((speed.radius() - ball.speed.radius()) * incoming.scale.x) <= 0.5;
            speed = isAsItWas ? ball.speed : withWholeRadius(speed, incoming.scale.x);
        }
        edit(draft, step).speed = speed;
        turnFrom(draft.edit(step.node().id), step.timing().start, bearing(wanted) - bearing(armAt(speed)));
    }

    // A negative speed is a negative radius too, which would start the ball on the far side.
    bool reverse(Node& node, const StepView& step) const override
    {
        const double perTic = valuesOf(step).speed.degreesPerTic();
        edit(node, step).speed = Speed::ofDegreesPerTic(-perTic);
        if (!valuesOf(step).spins())
            return true;
        turnFrom(node, step.timing().start, 180 - 2 * perTic);
        return true;
    }

    void bakeLead(Node& node, const StepView& step) const override
    {
        if (valuesOf(step).spins())
            turnFrom(node, step.timing().start, step.lead());
    }

    double degreesPerPass(const StepView& step) const override
    {
        return -valuesOf(step).speed.degreesPerTic() * srb2::ticsPerSecond * step.timing().duration;
    }

    OrbitPath path(const StepView& step) const override
    {
        const auto whole = [arm = firstArm(step)](double share) { return turn(arm, 360 * share); };
        return {whole, whole};
    }

    std::optional<Orbit> asOrbit(const StepView& step) const override
    {
        if (!valuesOf(step).spins())
            return std::nullopt;
        return Orbit{.pivot = valuesOf(step).centre(),
                     .radius = roundForFile(length(firstArm(step))),
                     .angle = roundForFile(degreesPerPass(step)),
                     .phase = roundForFile(bearing(firstArm(step))),
                     .facing = Orbit::Facing::Outward};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const double rotation = step.incomingAtStart().rotation;
        const auto setSpeed = [step](Draft& draft, double factor, const HandleDrag& drag) {
            Speed& speed = edit(draft, step).speed;
            const double perTic = speed.degreesPerTic();
            const double steps = drag.snaps ? 1 : srb2::radiusPerSpeed;
            speed = Speed::ofDegreesPerTic(
                std::copysign(std::max(1.0, std::round(std::abs(perTic) * factor * steps)) / steps, perTic));
            return tr("%1 · radius %2").arg(toQt(speed.text()), Wording::number(speed.radius(), 1));
        };
        return {
            startHandle(firstArm(step), rotation,
                        [=](Draft& draft, double degrees) {
                            turnFrom(draft.edit(step.node().id), step.timing().start, degrees - rotation);
                        }),
            sliderHandle("radius", turn(firstArm(step), -135), tr("Change speed"),
                         tr("Drag to change the radius, and with it the speed. It snaps to whole FRACUNITs."),
                         setSpeed)};
    }

    QString facts(const StepView& step) const override
    {
        const Speed& speed = valuesOf(step).speed;
        const double perTic = speed.degreesPerTic();
        if (perTic == 0)
            return tr("At speed 0 the game leaves the ball where it is.");
        const double unitsPerTic = length(armAfter(speed, 1, 0, 1) - armAfter(speed, 0, 0, 1));
        return tr("%1° a tic · %2 tics a turn · %3 units a tic\nThe game ties radius to speed. To set them "
                  "apart, convert it to an orbit.")
            .arg(Wording::number(perTic), Wording::number(360 / std::abs(perTic), 1),
                 Wording::number(unitsPerTic, unitsPerTic < 1 ? 3 : 1));
    }

    // The node's rotation and scale are its angle and radius, and they come with the rest pose.
    void changeSpace(Node& /*node*/, const StepView& /*step*/, const SpaceChange& /*change*/) const override
    {
    }
    std::optional<Effect> heldAtStart(const Action& /*action*/) const override { return std::nullopt; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }

    static Vec2 firstArm(const StepView& step)
    {
        const Pose incoming = step.incomingAtStart();
        return armAfter(valuesOf(step).speed, 1, incoming.rotation + step.lead(), incoming.scale.x);
    }
};

} // namespace

template <>
const EditorBase<SpikeBall>& editorOf<SpikeBall>()
{
    static const SpikeBallEditor editor;
    return editor;
}

} // namespace epicycle
