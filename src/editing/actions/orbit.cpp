#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"
#include "editing/wording.h"

namespace epicycle {
namespace {

/// Makes an orbit pass through `arm`, from its pivot, at a progress, by its size and phase.
void fitOrbit(Orbit& orbit, Vec2 arm, double progress, double lead)
{
    const double swept = orbit.phase + lead + progress * orbit.angle;
    const double size = orbit.radiusAt(progress);
    const double focus = orbit.pivotFromCentre();
    const double minor = orbit.minorAxisOnStage();
    Vec2 flat = turn(arm, -orbit.axis) * (size < 0 ? -1 : 1);
    double radius = std::abs(size);
    if (std::abs(minor) > 0.02) {
        flat.y /= minor;
        const double squeeze = 1 - focus * focus;
        radius = (flat.x * focus + std::sqrt(flat.x * flat.x * focus * focus + squeeze * dot(flat, flat)))
                 / squeeze;
    } else {
        // Seen edge on, only the place along the axis tells anything, so the body stays on its side of the
        // pivot.
        radius = std::max({radius, flat.x / (1 - focus), -flat.x / (1 + focus)});
        const double along = flat.x + focus * radius;
        flat.y = std::copysign(std::sqrt(std::max(0.0, radius * radius - along * along)),
                               direction(orbit.anomalyAt(swept)).y);
    }
    const double anomaly = bearing({flat.x + focus * radius, flat.y});
    orbit.phase = roundForFile(orbit.phase + unwrapNear(orbit.sweptAt(anomaly), swept) - swept);
    const double growth = (size < 0 ? -radius : radius) - size;
    orbit.radius = roundForFile(orbit.radius + growth);
    if (orbit.endRadius)
        orbit.endRadius = roundForFile(*orbit.endRadius + growth);
}

Vec2 armAt(const Orbit& orbit, double progress, double lead)
{
    return orbit.armAt(orbit.anomalyAt(orbit.phase + lead + progress * orbit.angle))
           * orbit.radiusAt(progress);
}

/// A layout such as a spoke moves as one if its pivot can. Otherwise it changes as the copy in hand would.
void absorbVaried(Orbit& orbit, const Orbit& ofCopy, Vec2 offset, double progress, double lead)
{
    if (auto* point = std::get_if<Vec2>(&orbit.pivot)) {
        *point = roundForFile(*point + offset);
        return;
    }
    Orbit fitted = ofCopy;
    fitOrbit(fitted, armAt(ofCopy, progress, lead) + offset, progress, lead);
    orbit.phase = roundForFile(orbit.phase + fitted.phase - ofCopy.phase);
    orbit.radius = roundForFile(orbit.radius + fitted.radius - ofCopy.radius);
}

class OrbitEditor final : public EditorBase<Orbit> {
    void initFromPose(Node& /*node*/, Action& action, const CirclingStart& start) const override
    {
        Orbit& orbit = *action.as<Orbit>();
        orbit.radius = roundForFile(length(start.arm));
        orbit.phase = roundForFile(bearing(start.arm));
        orbit.angle = start.angle;
    }

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        if (change.offset == Vec2{} || !step.hasStarted(clock))
            return;
        Orbit& orbit = edit(draft, step);
        const double progress = step.progress(clock);
        const Vec2 offset = std::exchange(change.offset, {});
        if (step.step().extras)
            return absorbVaried(orbit, std::get<Orbit>(step.step().effect()), offset, progress, step.lead());
        fitOrbit(orbit, armAt(orbit, progress, step.lead()) + offset, progress, step.lead());
        if (change.keepsEnd)
            orbit.endRadius = valuesOf(step).endRadius;
    }

    // An orbit that starts at 0 swaps its start and its end. A later one keeps its start, so that it stays
    // joined to the action before it, and so does one with keys, which keep their times, or with varied
    // values.
    bool reverse(Node& node, const StepView& step) const override
    {
        Orbit& orbit = edit(node, step);
        if (step.hasStarted(0) && !step.step().keys && !step.step().extras) {
            const double progress = step.timing().repeat == endless ? 0 : step.progress(step.step().end);
            const double growth = orbit.radiusAt(1) - orbit.radius;
            orbit.phase += progress * orbit.angle;
            orbit.radius += progress * growth;
            if (orbit.endRadius)
                orbit.endRadius = orbit.radius - growth;
        }
        orbit.angle = 0 - orbit.angle;
        return true;
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        Orbit& orbit = edit(node, step);
        orbit.radius = change.length(orbit.radius);
        if (orbit.endRadius)
            orbit.endRadius = change.length(*orbit.endRadius);
        orbit.axis = change.heading(orbit.axis);
        for (double* degrees : {&orbit.phase, &orbit.angle, &orbit.tilt})
            *degrees = change.sweep(*degrees);

        keepFacing(node, step, change);
    }

    void bakeLead(Node& node, const StepView& step) const override { edit(node, step).phase += step.lead(); }

    std::optional<Effect> heldAtStart(const Action& action) const override
    {
        Orbit held = *action.as<Orbit>();
        held.angle = 0;
        held.endRadius.reset();
        return held;
    }

    double* sweep(Action& action) const override { return &action.as<Orbit>()->angle; }
    double degreesPerPass(const StepView& step) const override { return valuesOf(step).angle; }

    OrbitPath path(const StepView& step) const override
    {
        Orbit orbit = valuesOf(step);
        orbit.phase += step.lead();
        const auto whole = [orbit](double share) { return orbit.armAt(360 * share) * orbit.radius; };
        if (!orbit.endRadius && std::abs(orbit.angle) >= 360)
            return {whole, whole};
        // In even steps of the anomaly, since even steps of time would cut across a comet's hairpin.
        const auto pass = [orbit, first = orbit.anomalyAt(orbit.phase),
                           last = orbit.anomalyAt(orbit.phase + orbit.angle)](double share) {
            const double anomaly = std::lerp(first, last, share);
            return orbit.armAt(anomaly)
                   * orbit.radiusAt(orbit.angle == 0 ? share
                                                     : (orbit.sweptAt(anomaly) - orbit.phase) / orbit.angle);
        };
        return {whole, pass, std::abs(orbit.angle) / 360};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const Orbit& orbit = valuesOf(step);
        const Vec2 farEnd = orbit.armAt(180) * orbit.radius;
        std::vector<ActionHandle> result{
            alongOrbit(endHandle({}, 0, orbit.angle, {}), step, 1, &Orbit::angle),
            alongOrbit(startHandle({}, 0, {}), step, 0, &Orbit::phase),
            radiusHandle(farEnd, orbit.radius,
                         [step](Draft& draft, double radius) { edit(draft, step).radius = radius; }),
            angleHandle({"axis", HandleStyle::Dot, farEnd, tr("Change axis"),
                         tr("Drag round to turn the whole ellipse.")},
                        orbit.axis,
                        [step](Draft& draft, double degrees) { edit(draft, step).axis = degrees; }),
            endRadiusHandle(step)};
        if (orbit.radius != 0)
            result.insert(result.end(), {tiltHandle(step), eccentricityHandle(step)});
        return result;
    }

    QString facts(const StepView& /*step*/) const override { return {}; }

    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }
    std::optional<Orbit> asOrbit(const StepView& /*step*/) const override { return std::nullopt; }

    /// Puts a handle on the path at a progress, and has it follow the ellipse instead of a circle.
    static ActionHandle alongOrbit(ActionHandle handle, const StepView& step, double progress,
                                   double Orbit::* member)
    {
        const Orbit& orbit = valuesOf(step);
        handle.arm = armAt(orbit, progress, step.lead());
        handle.drag = [=, arm = handle.arm, followed = orbit](Draft& draft, const HandleDrag& drag) mutable {
            // Each fit takes the phase nearest the last, which is what counts the turns.
            fitOrbit(followed, arm + drag.offset, progress, step.lead());
            const double degrees = edit(draft, step).*member =
                drag.angleFrom(orbit.*member, followed.phase - orbit.phase);
            return Wording::quantity(degrees, Unit::Degrees);
        };
        return handle;
    }

    static ActionHandle endRadiusHandle(const StepView& step)
    {
        ActionHandle handle =
            sliderHandle("endRadius", armAt(valuesOf(step), 1, step.lead()), tr("Change end radius"),
                         tr("Drag in or out to make a spiral."),
                         [step](Draft& draft, double factor, const HandleDrag& drag) {
                             Orbit& orbit = edit(draft, step);
                             const double radius = drag.roundLength(orbit.radiusAt(1) * factor);
                             const bool isCircle =
                                 drag.snaps && std::abs(radius - orbit.radius) * drag.zoom < 5;
                             orbit.endRadius = isCircle ? std::nullopt : std::optional(radius);
                             return isCircle ? tr("No spiral")
                                             : tr("Ends at %1").arg(Wording::quantity(radius, Unit::Pixels));
                         });
        handle.style = HandleStyle::Outward;
        return handle;
    }

    /// The pointer's offset along the ellipse's own axes, in radii.
    static Vec2 alongAxes(const Orbit& orbit, const HandleDrag& drag)
    {
        return turn(drag.offset, -orbit.axis) / orbit.radius;
    }

    static ActionHandle tiltHandle(const StepView& step)
    {
        return {"tilt",
                HandleStyle::Bar,
                valuesOf(step).armAt(90) * valuesOf(step).radius,
                tr("Change tilt"),
                tr("Drag towards the middle to tilt the orbit back."),
                [step](Draft& draft, const HandleDrag& drag) {
                    Orbit& orbit = edit(draft, step);
                    const double cosine =
                        (orbit.minorAxisOnStage() - alongAxes(orbit, drag).y) / orbit.minorAxis();
                    orbit.tilt = std::copysign(
                        drag.snapAngle(toDegrees(std::acos(std::clamp(cosine, -1.0, 1.0)))), orbit.tilt);
                    return tr("Tilt %1").arg(Wording::quantity(orbit.tilt, Unit::Degrees));
                }};
    }

    // The handle is on the focus that the pivot is not at, or as far out as that would be.
    static ActionHandle eccentricityHandle(const StepView& step)
    {
        const Orbit& before = valuesOf(step);
        const double reach = before.pace == Orbit::Pace::EvenAngle ? 1 : 2;
        return {"eccentricity",
                HandleStyle::Square,
                turn({-reach * before.eccentricity * before.radius, 0}, before.axis),
                tr("Change eccentricity"),
                tr("Drag along the long axis to stretch the circle into an ellipse."),
                [step, reach](Draft& draft, const HandleDrag& drag) {
                    Orbit& orbit = edit(draft, step);
                    const double eccentricity =
                        std::abs(orbit.eccentricity - alongAxes(orbit, drag).x / reach);
                    orbit.eccentricity = std::min(std::round(eccentricity * 100) / 100, 0.99);
                    return tr("Eccentricity %1").arg(orbit.eccentricity);
                }};
    }
};

} // namespace

template <>
const EditorBase<Orbit>& editorOf<Orbit>()
{
    static const OrbitEditor editor;
    return editor;
}

} // namespace epicycle
