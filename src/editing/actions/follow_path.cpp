#include "editing/actions/action_editor.h"
#include "editing/wording.h"
#include "model/looks/shape_contours.h"

namespace epicycle {
namespace {

/// The line that a step follows, as arms from the path's node in the follower's parent's space.
class FollowedLine {
public:
    FollowedLine(const StepView& step, double time)
        : m_line(std::make_shared<MeasuredContour>(
              lineOf(step.scene().lookAt(step.step().pivot, time).shape, arcForMeasuring)))
        , m_space(step.evaluator().parentSpace(step.instance(), time).inverse()
                  * step.evaluator().placement(step.step().pivot, time).transform)
    {
        m_space.origin = {};
    }

    bool isClosed() const { return m_line->contour().isClosed; }
    Vec2 armAt(double share) const { return m_space.map(m_line->at(share).position); }
    double nearestShare(Vec2 arm) const { return m_line->nearestShare(arm, m_space); }
    /// From a share to that which is nearest to an arm, the shorter way.
    double wayTo(double share, Vec2 arm) const
    {
        return isClosed() ? std::remainder(nearestShare(arm) - share, 1) : nearestShare(arm) - share;
    }

private:
    std::shared_ptr<const MeasuredContour> m_line;
    Affine m_space;
};

double rounded(double share)
{
    return std::round(share * 1e6) / 1e6 + 0.0;
}

class FollowPathEditor final : public EditorBase<FollowPath> {
    void initFromPose(Node& /*node*/, Action& /*action*/, const CirclingStart& /*start*/) const override {}

    void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const override
    {
        if (change.offset == Vec2{} || !step.hasStarted(clock))
            return;
        const FollowedLine line(step, step.sceneTime(std::min(clock, step.step().end)));
        FollowPath& follower = edit(draft, step);
        const double share = follower.shareAt(step.progress(clock), step.lead(), line.isClosed());
        follower.offset = rounded(follower.offset
                                  + line.wayTo(share, line.armAt(share) + std::exchange(change.offset, {})));
        if (line.isClosed())
            follower.offset = rounded(follower.offset - std::floor(follower.offset));
    }

    // As an orbit does, one that starts at 0 swaps its start and its end.
    bool reverse(Node& node, const StepView& step) const override
    {
        FollowPath& follower = edit(node, step);
        if (step.hasStarted(0) && !step.step().keys && !step.step().extras->varied
            && step.timing().repeat != endless)
            follower.offset += step.progress(step.step().end) * follower.laps;
        follower.laps = 0 - follower.laps;
        return true;
    }

    OrbitPath path(const StepView& step) const override
    {
        const auto whole = [line = FollowedLine(step, step.shownTime())](double share) {
            return line.armAt(share);
        };
        return {whole, whole, 2};
    }

    std::vector<ActionHandle> handles(const StepView& step) const override
    {
        const FollowedLine line(step, step.shownTime());
        const auto along = [&](ActionHandle handle, double progress, double FollowPath::* member) {
            const double share = valuesOf(step).shareAt(progress, step.lead(), line.isClosed());
            handle.arm = line.armAt(share);
            handle.drag = [=, arm = handle.arm](Draft& draft, const HandleDrag& drag) {
                FollowPath& follower = edit(draft, step);
                const double way = line.wayTo(share, arm + drag.offset);
                follower.*member = rounded(follower.*member + way);
                if (!line.isClosed() && member == &FollowPath::offset) // Its end stays.
                    follower.laps = rounded(follower.laps - way);
                return Wording::quantity(follower.*member, Unit::Ratio);
            };
            return handle;
        };
        return {along({"start",
                       HandleStyle::Ring,
                       {},
                       tr("Change start"),
                       tr("Drag along the path to change where it starts.")},
                      0, &FollowPath::offset),
                along({"end",
                       HandleStyle::Dot,
                       {},
                       tr("Change laps"),
                       tr("Drag along the path to change where it ends.")},
                      1, &FollowPath::laps)};
    }

    std::optional<Effect> heldAtStart(const Action& action) const override
    {
        FollowPath held = *action.as<FollowPath>();
        held.laps = 0;
        return held;
    }

    void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const override
    {
        keepFacing(node, step, change);
    }
    void bakeLead(Node& node, const StepView& step) const override
    {
        edit(node, step).offset += step.lead() / 360;
    }
    double degreesPerPass(const StepView& step) const override { return 360 * valuesOf(step).laps; }
    QString facts(const StepView& /*step*/) const override { return {}; }
    std::optional<Orbit> asOrbit(const StepView& /*step*/) const override { return std::nullopt; }

    double* sweep(Action& /*action*/) const override { return nullptr; }
    std::optional<Effect> otherForm(const StepView& /*step*/) const override { return std::nullopt; }
    std::optional<Effect> returnTo(const Action& /*action*/, const Pose& /*rest*/) const override
    {
        return std::nullopt;
    }
};

} // namespace

template <>
const EditorBase<FollowPath>& editorOf<FollowPath>()
{
    static const FollowPathEditor editor;
    return editor;
}

} // namespace epicycle
