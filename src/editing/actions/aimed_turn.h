#pragma once

#include "editing/actions/action_editor.h"
#include "editing/wording.h"
#include "model/math/shortest_turn.h"

namespace epicycle {

/// The arithmetic of the To actions that aim a node's rotation, by the shorter way.
struct AimedTurn {
    double from = 0;
    double angle = 0;

    AimedTurn(const StepView& step, double target)
        : from(step.step().rotationAtStart)
        , angle(target)
    {
    }

    double sweep() const { return ShortestTurn::between(from, angle).sweep; }

    /// For the inspector.
    QString facts() const
    {
        const QString turned = Wording::number(sweep(), 1);
        return std::abs(angle) < 360
                   ? ActionEditor::tr("It turns %1°, the shorter way to that rotation.").arg(turned)
                   : ActionEditor::tr("It turns %1°: To aims at a rotation, and turns by whatever that "
                                      "takes. To turn by %2°, choose By and type that.")
                         .arg(turned, Wording::number(angle, 1));
    }

    /// The target that is as far the other way.
    double reversed() const { return roundForFile(2 * ShortestTurn::targetFor(from, 0) - angle); }

    /// The target that gives the same sweep in another space.
    double in(const SpaceChange& change) const
    {
        return roundForFile(ShortestTurn::targetFor(change.heading(from), change.sweep(sweep())));
    }

    /// The target that a By action with this sweep would have.
    static double forSweep(const StepView& step, double sweep)
    {
        return roundForFile(ShortestTurn::targetFor(step.incomingAtStart().rotation, sweep));
    }

    static double quarterTurnFrom(const Pose& pose)
    {
        return roundForFile(std::fmod(pose.rotation + 90, 360));
    }
};

} // namespace epicycle
