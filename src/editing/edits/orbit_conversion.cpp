#include "editing/edits/orbit_conversion.h"

#include "editing/actions/action_editor.h"
#include "editing/actions/start_turn.h"
#include "editing/edits/joins.h"
#include "editing/edits/same_motion.h"
#include "editing/keys/carried_keys.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(OrbitConversion)
};

std::optional<Orbit> orbitFor(const StepView& step)
{
    const CirclingEditor* editor = circlingEditorFor(step.action());
    return editor ? editor->asOrbit(step) : std::nullopt;
}

/// One action as it was, and the orbit that takes its place.
struct Conversion {
    StepView old;
    Orbit orbit;

    bool turnsNode() const { return orbit.facing != Orbit::Facing::Unchanged; }

    /// An orbit spreads a ring only from its own start, so until then the ring needs something that holds it.
    bool needsHolding() const
    {
        return old.action().type().spreadsBeforeStart && old.node().copies > 1 && !old.hasStarted(0)
               && std::ranges::none_of(old.earlierSteps(),
                                       [](const Step& step) { return step.action->type().circles(); });
    }

    /// The plainest way: the orbit faces outward, and so turns the node.
    void makeFacing(Draft& draft) const
    {
        replaceEffect(draft.edit(old.node().id), old.ref().serial, orbit);
        if (!needsHolding())
            return;
        Orbit held = orbit;
        held.pivot = roundForFile(old.step().pivotAtStart);
        held.angle = 0;
        draft.add(old.node().id, {held, {.duration = old.timing().start}});
    }

    /// Facing adds the bearing to the node's rotation, which a turn must take away again.
    void keepRotation(Draft& draft) const
    {
        const double start = old.timing().start;
        const double excess = draft.step(old.ref()).outgoing(start).rotation - old.outgoing(start).rotation;
        if (std::abs(std::remainder(excess, 360)) > 1e-4)
            turnFrom(draft.edit(old.node().id), needsHolding() ? 0 : start, -excess);
    }

    /// For a node whose rotation already has a ring's lead, or that faces along another orbit.
    void makeWithRotateBy(Draft& draft) const
    {
        Node& node = draft.edit(old.node().id) = old.node();
        Orbit plain = orbit;
        plain.facing = Orbit::Facing::Unchanged;
        replaceEffect(node, old.ref().serial, plain);
        replaceEffect(node, addActionWithKeys(node, old.node(), old.ref().serial), RotateBy{orbit.angle});
    }

    MotionTolerance tolerance(const MotionComparison& motion) const
    {
        if (!old.action().type().runsOnTics || old.timing().duration == 0)
            return {};
        constexpr double tic = 1 / srb2::ticsPerSecond;
        const double degrees = 0.2 + 1.1 * std::abs(orbit.angle) / old.timing().duration * tic;
        double pivotTravel = 0;
        for (const double time : motion.timesFor(old.instance(), old.instance()))
            pivotTravel = std::max(pivotTravel, length(old.pivot(time) - old.pivot(time - 2 * tic)));
        return {0.25 + toRadians(degrees) * orbit.radius + 1.5 * pivotTravel, degrees};
    }

    QString reason() const
    {
        const auto isRunning = [this](const Step& step) {
            return step.action->type().moves() && !hasReached(old.timing().start, step.end);
        };
        if (old.action().type().replays && old.timing().repeat > 1 && !old.timing().yoyo)
            return Messages::tr(
                "Each pass of this action starts over, and an orbit's passes go on. Set Repeat to 1 first.");
        if (std::ranges::any_of(old.earlierSteps(), isRunning))
            return Messages::tr("This action adds to another that runs with it, and an orbit would override "
                                "that. Put the other on a node of its own, and circle that.");
        return Messages::tr("An orbit cannot make this motion.");
    }
};

} // namespace

bool canConvertToOrbit(const StepView& step)
{
    return orbitFor(step).has_value();
}

void convertToOrbits(Draft& draft)
{
    for (const std::vector<ActionRef>& round :
         inRounds(draft, draft.selection().actionsInFocus(draft.scene()))) {
        const SharedScene before = draft.settle();
        std::vector<Conversion> conversions;
        for (const ActionRef& action : round) {
            if (const auto orbit =
                    draft.node(action.node).find(action.serial) ? orbitFor(draft.step(action)) : std::nullopt)
                conversions.push_back({draft.step(action), *orbit});
        }
        for (const Conversion& conversion : conversions)
            conversion.makeFacing(draft);
        draft.settle();
        for (const Conversion& conversion : conversions)
            conversion.keepRotation(draft);

        MotionComparison first(before, draft, MotionComparison::Space::Parent);
        for (const Conversion& conversion : conversions) {
            if (conversion.turnsNode()
                && !first.differenceOfNode(conversion.old.node().id, conversion.tolerance(first)).isEmpty())
                conversion.makeWithRotateBy(draft);
        }
        MotionComparison last(before, draft, MotionComparison::Space::Parent);
        for (const Conversion& conversion : conversions)
            refuseIfDifferent(last.differenceOfNode(conversion.old.node().id, conversion.tolerance(first)),
                              conversion.reason());
    }
}

} // namespace epicycle
