#include "editing/edits/new_actions.h"

#include "editing/actions/action_editor.h"
#include "editing/edits/arranging.h"
#include "editing/edits/joins.h"
#include "editing/edits/new_nodes.h"
#include "editing/edits/posing.h"
#include "editing/keys/key_clips.h"
#include "editing/patterns/vary_edits.h"
#include "editing/wording.h"
#include "model/looks/shape_contours.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(NewActions)
};

// At its pivot's own rate, a moon would turn with the planet as one rigid arm.
constexpr double turnsForEachOfPivot = 4;

/// The whole turns that a node makes in the project's duration, or 0 if it does not circle.
double turnsOf(Draft& draft, const NodeId& id)
{
    const Step* found = draft.scene().circlingStep(draft.firstInstance(id), 0);
    if (!found || found->action->timing.yoyo || found->action->type().emits)
        return 0;
    const StepView step = draft.step({id, found->action->serial});
    const double degrees =
        circlingEditorFor(step.action())->degreesPerPass(step) * step.progress(draft.animation().duration);
    return std::max(1.0, std::round(std::abs(degrees) / 360));
}

/// From where the node's last move ends, if that leaves any time, to the project's end.
Timing circlingTiming(const Node& node, double duration)
{
    double start = 0;
    for (const Action& action : node.actions) {
        if (action.type().moves())
            start = std::max(start, action.timing.playsUntil());
    }
    if (hasReached(start, duration))
        start = 0;
    return {.start = start, .duration = duration - start};
}

/// Whether the node is far from where it was a tic earlier, at time 0.
bool jumpsAtSeam(Draft& draft, const NodeId& id)
{
    const auto at = [&](double tics) {
        return draft.evaluator().placement(draft.firstInstance(id), tics / srb2::ticsPerSecond).position();
    };
    return length(at(-1) - at(0)) > 1 + 2 * length(at(1) - at(0));
}

void refuseCycle(Draft& draft, std::span<const NodeId> nodes, const Pivot& pivot)
{
    if (const auto* id = std::get_if<NodeId>(&pivot)) {
        if (const auto why = pivotError(draft.scene(), nodes, draft.scene().graph().find(*id)))
            throw Refusal(*why);
    }
}

/// The pivot as this action can take it.
Pivot pivotFor(Draft& draft, const Action& action, const Pivot& pivot)
{
    const auto* id = std::get_if<NodeId>(&pivot);
    if (action.type().followsOutline && !(id && canBeFollowed(draft.node(*id).look.shape)))
        throw Refusal(Messages::tr(
            "That has no outline to follow. Click a circle, rectangle, star, spiked ball, arc or path."));
    if (id || action.type().pivot != PivotKind::NodeOnly)
        return pivot;
    Pivot added = addBarePivot(draft, std::get<Vec2>(pivot));
    draft.settle();
    return added;
}

bool isOnOpenPath(Draft& draft, const Action& action)
{
    return action.type().followsOutline && !lineOf(draft.node(*action.pivotNode()).look.shape).isClosed;
}

/// From the nearest point to the farther end, and in a loop back again.
void fitToOpenPath(Draft& draft, const ActionRef& added)
{
    draft.settle();
    const StepView step = draft.step(added);
    PoseChange change{.offset = step.incomingAtStart().position - step.outgoing(step.start()).position};
    editorFor(step.action()).absorb(draft, step, step.start(), change);
    Action& action = draft.edit(added);
    FollowPath& follower = *action.as<FollowPath>();
    if (step.node().copies == 1)
        follower.laps = follower.offset > 0.5 ? -follower.offset : 1 - follower.offset;
    if (draft.animation().loop && step.node().copies == 1 && step.hasStarted(0))
        action.timing = {0, action.timing.duration / 2, 2, true, {Ease::Family::Sine, Ease::Mode::InOut}};
}

void throwOutwardsIfStill(Draft& draft, const StepView& release)
{
    constexpr double speed = 200;
    const Step* circling = draft.scene().circlingStep(release.instance(), release.start());
    std::vector<Value> ways;
    for (int copy = 0; copy < release.node().copies; ++copy) {
        const StepView own = draft.step(release.instance() + copy, release.index());
        const Release::Flight& flight = own.step().extras->flight;
        if (length(flight.velocity) > 0.01)
            return;
        const Vec2 centre =
            circling ? own.sibling(draft.scene().stepOfSerial(own.instance(), circling->action->serial))
                           .pivot(flight.start)
                     : flight.from.position;
        ways.emplace_back(roundForFile(bearing(flight.from.position - centre)));
    }
    Node& node = draft.edit(release.node().id);
    node.find(release.ref().serial)->effect = Release{speed, std::get<double>(ways.front())};
    if (!circling || node.copies == 1)
        return;
    // A step still fits when the count changes, but only a list fits copies that are scattered.
    const bool isEven = node.vary.empty() || !circling->extras || ways.size() > limits::valuesInVary;
    addVary(node, {Part::Action, "direction", release.ref().serial},
            isEven ? Vary{{}, Vary::Form::Step, {node.arc / node.copies}}
                   : Vary{{}, Vary::Form::Values, std::move(ways)});
}

/// Tells the user if the new action takes the place of one that the node has.
void noteOverride(Draft& draft, const Node& node, const Action& added)
{
    const auto overridden = std::ranges::find_if(node.actions, [&added](const Action& action) {
        return action.type().moves() && !hasReached(added.timing.start, action.timing.end());
    });
    if (added.type().setsPosition && overridden != node.actions.end())
        draft.notice() = Messages::tr("%1 already moves until the end, so this overrides “%2”. To have one "
                                      "follow the other, undo, shorten that clip, and add this again.")
                             .arg(toQt(node.displayName()), Wording::ofModel(overridden->type().label));
    else if (added.type().setsPosition && !clipsOn(node, {Part::Node, "position"}).empty())
        draft.notice() = Messages::tr("While this runs, it overrides the keys on the position of %1.")
                             .arg(toQt(node.displayName()));
}

/// Degrees a second, if nothing but its sweep sets the pace. Otherwise 0.
double plainRateOf(const StepView& step)
{
    Action action = step.action();
    const bool isPlain = action.type().circles() && editorFor(action).sweep(action) && !action.timing.yoyo
                         && action.timing.duration > 0 && clipsOnAction(step.node(), action.serial).empty();
    return isPlain ? circlingEditorFor(action)->degreesPerPass(step) / action.timing.duration : 0;
}

/// Gives moons that were made before their planet moved the pace that they would have got after it.
void quickenMoons(Draft& draft, std::span<const ActionRef> added)
{
    const Scene& scene = *draft.settle();
    std::unordered_map<NodeId, double> newRates;
    for (const ActionRef& action : added)
        newRates[action.node] = plainRateOf(draft.step(action));
    QStringList names;
    for (InstanceIndex instance = 0; instance < std::ssize(scene.instances()); ++instance) {
        const Node& node = scene.nodeOf(instance);
        const Step* step = scene.circlingStep(instance, 0);
        const NodeId* pivot = step ? step->action->pivotNode() : nullptr;
        if (!pivot || !newRates.contains(*pivot) || newRates.contains(node.id))
            continue;
        const ActionRef circling{node.id, step->action->serial};
        const double rate = plainRateOf(draft.step(circling));
        if (rate == 0 || std::abs(rate - newRates[*pivot]) > 1e-6)
            continue;
        *editorFor(*step->action).sweep(draft.edit(circling)) *= turnsForEachOfPivot;
        newRates[node.id] = turnsForEachOfPivot * rate;
        names << toQt(node.displayName());
    }
    if (names.isEmpty())
        return;
    const QString who =
        names.size() == 1 ? names.front() : Messages::tr("Each of %1 moons").arg(names.size());
    draft.notice() =
        (draft.notice() + ' '
         + Messages::tr(
               "%1 now goes round four times as fast. At its pivot's pace, all would turn as one stick.")
               .arg(who))
            .trimmed();
}

/// `make` gets each selected node, and an action with its pivot and timing to complete.
void addAround(Draft& draft, const Action& prototype, const Pivot& pivot, double time,
               const std::function<void(Node&, Action&, CirclingStart)>& make)
{
    refuseCycle(draft, draft.selection().nodes, pivot);
    Evaluator& evaluator = draft.evaluator();
    const auto* centre = std::get_if<NodeId>(&pivot);
    std::vector<ActionRef> added;
    std::vector<ActionRef> inSpreadRings;
    std::vector<std::pair<NodeId, Vec2>> staying;
    for (const NodeId& id : draft.selection().nodes) {
        const InstanceIndex instance = draft.firstInstance(id);
        Node& node = draft.edit(id);
        Action action{prototype.effect, circlingTiming(node, draft.animation().duration)};
        const double start = action.timing.start;
        const Vec2 centreAtStart =
            centre ? evaluator.parentSpace(instance, start)
                         .unmap(evaluator.placement(draft.firstInstance(*centre), start).position())
                   : roundForFile(evaluator.parentSpace(instance, time).unmap(std::get<Vec2>(pivot)));
        action.setPivot(centre ? pivot : centreAtStart);
        const Pose pose = evaluator.pose(instance, start);
        const bool isStill =
            std::ranges::none_of(node.actions, [](const Action& own) { return own.type().moves(); });
        noteOverride(draft, node, action);
        make(node, action, {pose, pose.position - centreAtStart});
        if (isStill && (time > 0 || action.type().looksBack) && !action.timing.yoyo
            && !isOnOpenPath(draft, action))
            staying.emplace_back(id, evaluator.placement(instance, time).position());
        added.push_back(draft.add(id, action));
        if (node.copies > 1 && start > 0 && draft.scene().circlingStep(instance, 0))
            inSpreadRings.push_back(added.back());
        else if (node.copies > 1 && start > 0)
            draft.notice() =
                Messages::tr(
                    "The copies of %1 lay on one another. This spreads them round the pivot, from %2 on.")
                    .arg(toQt(node.displayName()),
                         Wording::quantity(action.type().spreadsBeforeStart ? 0 : start, Unit::Seconds));
    }
    joinAddedActions(draft, added);
    for (const ActionRef& action : inSpreadRings)
        joinAction(draft, action);
    draft.selection() = Selection::ofNewActions(std::move(added));

    // With the playhead past 0, or a centre that lags, the node stays where the designer sees it.
    draft.settle();
    std::vector<PoseTarget> targets;
    targets.reserve(staying.size());
    for (const auto& [id, position] : staying)
        targets.push_back({draft.firstInstance(id), position});
    poseInstances(draft, std::move(targets), {.time = time, .roundsRadii = true});
}

} // namespace

void addPlainAction(Draft& draft, const Action& prototype, double time)
{
    const double duration = draft.animation().duration;
    const double start = hasReached(time, duration) ? std::max(0.0, duration - 1) : time;
    const double endOfPart = draft.animation().hasIntro() && !hasReached(start, draft.animation().loopFrom)
                                 ? draft.animation().loopFrom
                                 : duration;
    std::vector<ActionRef> added;
    for (const NodeId& id : draft.selection().nodes) {
        const Pose pose = draft.evaluator().pose(draft.firstInstance(id), start);
        Action action = prototype;
        action.timing = {.start = start, .duration = std::min(1.0, endOfPart - start)};
        plainEditorFor(action)->initFromPose(action, pose, duration - start);
        added.push_back(draft.add(id, std::move(action)));
    }
    draft.selection() = Selection::ofNewActions(std::move(added));
}

void addCirclingAction(Draft& draft, const Action& prototype, const Pivot& pivot, double time)
{
    const Pivot centre = pivotFor(draft, prototype, pivot);
    const auto* centreNode = std::get_if<NodeId>(&centre);
    const double turns =
        std::clamp(centreNode ? turnsForEachOfPivot * turnsOf(draft, *centreNode) : 0, 1.0, 1024.0);
    const bool pivotJumps = centreNode && jumpsAtSeam(draft, *centreNode);
    addAround(draft, prototype, centre, time, [&](Node& node, Action& action, CirclingStart start) {
        start.angle = 360 * turns;
        // The whole turns are for the loop, so a clip that also spans the intro needs more.
        if (const Animation& animation = draft.animation();
            animation.hasIntro() && action.timing.start < animation.loopFrom)
            start.angle =
                roundTime(start.angle * action.timing.duration / (animation.duration - animation.loopFrom));
        start.pivotJumpsAtSeam = pivotJumps;
        circlingEditorFor(action)->initFromPose(node, action, start);
    });
    const std::vector<ActionRef> added = draft.selection().actions;
    for (const ActionRef& action : added) {
        if (isOnOpenPath(draft, draft.action(action)))
            fitToOpenPath(draft, action);
    }
    spreadCoinciding(draft, added);
    quickenMoons(draft, added);
}

void addRelease(Draft& draft, double time, bool oneByOne)
{
    addPlainAction(draft, {Release{}}, time);
    for (const ActionRef& added : draft.selection().actions) {
        Node& node = draft.edit(added.node);
        const NodeIndex ring = draft.scene().graph().ring(draft.scene().graph().find(added.node));
        Timing& timing = node.find(added.serial)->timing;
        if (oneByOne && ring != noIndex)
            timing.stagger = roundTime(std::min(0.15, timing.duration / 2 / draft.scene().node(ring).copies));
        // A ball that ran on would override the release.
        for (Action& ball : node.actions) {
            if (!ball.type().runsOnTics || hasReached(ball.timing.start, timing.start)
                || hasReached(timing.start, ball.timing.end()))
                continue;
            ball.timing = {.start = ball.timing.start, .duration = timing.start - ball.timing.start};
            if (timing.stagger > 0)
                draft.notice() = Messages::tr("Spike balls stop together, so each waits there for its turn. "
                                              "Convert to an orbit to have them circle on.");
        }
    }

    draft.settle();
    for (const ActionRef& added : draft.selection().actions)
        throwOutwardsIfStill(draft, draft.step(added));
}

void addSwing(Draft& draft, const Pivot& pivot, double time, bool isOnOwnArt)
{
    constexpr double leastAngle = 10;
    constexpr double usualAngle = 40;
    addAround(draft, {RotateAroundBy{}}, pivot, time,
              [isOnOwnArt](Node& node, Action& action, CirclingStart start) {
                  const Pivot centre = action.pivot().value_or(Vec2{});
                  Timing& timing = action.timing;
                  const double passes = 2 * std::max(1.0, std::round(timing.duration / 2));
                  const bool rocks = isOnOwnArt || length(start.arm) < 1;
                  double toVertical = rocks ? 0 : std::remainder(90 - bearing(start.arm), 360);
                  // What hangs straight must be drawn aside to swing at all: in the rest pose, if that is all
                  // it has.
                  if (std::abs(toVertical) < leastAngle) {
                      const double aside = roundForFile(toVertical - usualAngle);
                      if (node.actions.empty()) {
                          node.rest.position =
                              roundForFile(node.rest.position + turn(start.arm, aside) - start.arm);
                          node.rest.rotation -= usualAngle;
                      } else {
                          const double lead = timing.duration / (2 * passes + 1);
                          node.add({RotateAroundBy{{centre, aside}},
                                    {.start = timing.start,
                                     .duration = lead,
                                     .ease = {Ease::Family::Sine, Ease::Mode::InOut}}});
                          timing.start += lead;
                          timing.duration -= lead;
                      }
                      toVertical = usualAngle;
                  }
                  if (!isOnOwnArt && node.link.style == Link::Style::None)
                      node.link.style = Link::Style::Line;
                  action.effect = RotateAroundBy{{centre, roundForFile(2 * toVertical)}};
                  timing = {timing.start,
                            timing.duration / passes,
                            passes,
                            true,
                            {Ease::Family::Sine, Ease::Mode::InOut}};
              });
}

void setPivot(Draft& draft, const ActionRef& action, const Pivot& pivot, double time)
{
    refuseCycle(draft, {&action.node, 1}, pivot);
    Pivot local = pivotFor(draft, draft.action(action), pivot);
    if (const auto* point = std::get_if<Vec2>(&local))
        local =
            roundForFile(draft.evaluator().parentSpace(draft.firstInstance(action.node), time).unmap(*point));
    draft.edit(action).setPivot(local);
}

Vec2 pivotOnStage(Draft& draft, const Pivot& pivot, double time)
{
    const auto* id = std::get_if<NodeId>(&pivot);
    return id ? draft.evaluator().placement(draft.firstInstance(*id), time).position()
              : std::get<Vec2>(pivot);
}

std::optional<QString> pivotError(const Scene& scene, std::span<const NodeId> nodes, NodeIndex pivot)
{
    const std::vector<NodeIndex> indices = indicesOf(scene, nodes);
    const QString name = toQt(scene.node(pivot).displayName());
    if (std::ranges::find(indices, pivot) != indices.end())
        return Messages::tr("%1 cannot circle itself. Pick another node or an empty point.").arg(name);
    if (!scene.graph().dependantsOf(indices)[pivot])
        return std::nullopt;
    const QString followed =
        nodes.size() == 1 ? toQt(scene.node(indices.front()).displayName()) : Messages::tr("the selection");
    return Messages::
        tr("%1 already follows %2, so each would wait for the other. Pick another node or an empty point.")
            .arg(name, followed);
}

} // namespace epicycle
