#include "editing/actions/action_editor.h"
#include "editing/wording.h"

namespace epicycle {
namespace {

class ReleaseEditor final : public EditorBase<Release> {
    void initFromPose(Action& action, const Pose& /*pose*/, double timeLeft) const override
    {
        action.timing.duration = timeLeft;
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        const Release::Flight& flight = step.step().extras->flight;
        const double flown = step.progress(clock) * step.timing().duration;
        if (change.offset != Vec2{} && flown > 0.05)
            aim(edit(draft, step), flight, flight.velocity + std::exchange(change.offset, {}) / flown);
    }

    bool reverse(Node& node, const StepView& step) const override
    {
        edit(node, step).direction += edit(node, step).direction < 0 ? 180 : -180;
        return true;
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Release& release = edit(node, step);
        if (release.speed)
            release.speed = change.length(*release.speed);
        release.direction = change.sweep(release.direction);
        release.gravity = change.offset(release.gravity);
    }

    // The handle is where the node would be after half a second, without gravity.
    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const Release::Flight flight = step.step().extras->flight;
        const Vec2 arm = flight.from.position + flight.velocity / 2 - step.incomingAtStart().position;
        return {{"throw", HandleStyle::Dot, arm, tr("Change throw"),
                 tr("Drag to change which way it flies, and how fast."),
                 [=](Draft& draft, const HandleDrag& drag) {
                     Release& release = edit(draft, step);
                     aim(release, flight, flight.velocity + drag.offset * 2);
                     release.direction = drag.snapAngle(release.direction);
                     release.speed = std::round(release.speed.value_or(0));
                     return Wording::quantity(*release.speed, Unit::PixelsPerSecond) + " · "
                            + Wording::quantity(release.direction, Unit::Degrees);
                 }}};
    }

    QString facts(const StepView& step) const override
    {
        return tr("It leaves at %1.")
            .arg(Wording::quantity(length(step.step().extras->flight.velocity), Unit::PixelsPerSecond));
    }

    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }

    static void aim(Release& release, const Release::Flight& flight, Vec2 velocity)
    {
        const double was =
            length(flight.velocity) < Release::leastSpeed ? release.direction : bearing(flight.velocity);
        release.direction = roundForFile(std::remainder(release.direction + bearing(velocity) - was, 360));
        release.speed = roundForFile(std::copysign(length(velocity), release.speed.value_or(1)));
    }
};

} // namespace

template <>
const EditorBase<Release>& editorOf<Release>()
{
    static const ReleaseEditor editor;
    return editor;
}

} // namespace epicycle
