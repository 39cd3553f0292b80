#include "editing/edits/posing.h"

#include "editing/edits/action_edits.h"
#include "editing/edits/auto_key.h"
#include "editing/edits/followers.h"

#include <ranges>

namespace epicycle {
namespace {

// A To action less far along than this would need a wild target to move the node.
constexpr double leastProgress = 0.1;

/// Edits one instance's node, given how its steps stand at one time.
class Poser {
public:
    Poser(Draft& draft, InstanceIndex instance, Moment moment)
        : m_draft(draft)
        , m_instance(instance)
        , m_id(draft.scene().nodeOf(instance).id)
        , m_steps(draft.scene().steps(instance))
        , m_time(moment.time)
        , m_clock(draft.scene().clock(instance, moment.time))
        , m_keyed(moment.autoKey && m_clock > timeTolerance)
        , m_roundsRadii(moment.roundsRadii)
        , m_space(draft.evaluator().parentSpace(instance, moment.time))
    {
    }

    void addKeys(const PoseTarget& target)
    {
        if (!m_keyed)
            return;
        if (target.turn != 0)
            ensureKey<RotateBy>(m_draft, m_instance, m_clock);
        if (target.stretch != Vec2{1, 1})
            ensureKey<ScaleTo>(m_draft, m_instance, m_clock);
        if (missingOffset(target.position) != Vec2{})
            ensureKey<MoveBy>(m_draft, m_instance, m_clock);
    }

    void turn(double angleOnStage)
    {
        const double angle = m_space.determinant() < 0 ? -angleOnStage : angleOnStage;
        if (m_keyed)
            return addToKey(node(), m_clock, angle);
        for (const Step& step : m_steps | std::views::reverse) {
            if (step.action->as<RotateTo>() && progress(step) >= leastProgress) {
                double& target = action(step).as<RotateTo>()->angle;
                target = roundForFile(target + angle / progress(step));
                return;
            }
        }
        node().rest.rotation = roundForFile(node().rest.rotation + angle);
    }

    void stretch(Vec2 factors)
    {
        const auto stretched = [factors](Vec2 scale) {
            return Vec2{scale.x * factors.x, scale.y * factors.y};
        };
        for (std::size_t i = m_steps.size(); i-- > 0;) {
            if (m_steps[i].action->as<ScaleTo>() && progress(m_steps[i]) >= leastProgress) {
                const Vec2 now = m_draft.evaluator().poseBeforeStep(m_instance, i + 1, m_time).scale;
                Vec2& target = action(m_steps[i]).as<ScaleTo>()->scale;
                target = roundForFile(target + (stretched(now) - now) / progress(m_steps[i]));
                return;
            }
        }
        node().rest.scale = roundForFile(stretched(node().rest.scale));
    }

    // Walks back through the steps, undoing what each does to an offset, until one that places the node takes
    // it.
    void moveTo(Vec2 position)
    {
        Vec2 offset = missingOffset(position);
        if (offset == Vec2{})
            return;
        for (std::size_t i = m_steps.size(); i-- > 0;) {
            const Step& step = m_steps[i];
            if (hasStarted(step) && absorb(i, offset))
                return;
            if (step.action->as<MoveTo>())
                offset = offset / (1 - progress(step));
            else if (step.action->as<RotateAround>())
                offset = epicycle::turn(offset, -(progress(step) * sweepOf(step) + step.lead));
        }
        node().rest.position = roundForFile(node().rest.position + offset);
    }

private:
    Node& node() { return m_draft.edit(m_id); }
    Action& action(const Step& step) { return node().actions[step.indexInFile]; }
    bool hasStarted(const Step& step) const { return hasReached(m_clock, step.action->timing.start); }
    double progress(const Step& step) const
    {
        return hasStarted(step) ? step.action->timing.progress(m_clock, step.action->type().replays) : 0;
    }

    Vec2 missingOffset(Vec2 position)
    {
        const Vec2 offset = position - m_draft.evaluator().placement(m_instance, m_time).position();
        return length(offset) < 1e-6 ? Vec2{} : m_space.unmapVector(offset);
    }

    /// Has the step take up the offset, if it is one that places the node.
    bool absorb(std::size_t index, Vec2 offset)
    {
        const Step& step = m_steps[index];
        const auto* ball = step.action->as<SpikeBall>();
        if (m_keyed && isKeyAt<MoveBy>(*step.action, m_clock)) {
            addToKey(node(), m_clock, offset);
        } else if (step.action->as<MoveTo>() && progress(step) >= leastProgress) {
            Vec2& target = action(step).as<MoveTo>()->position;
            target = roundForFile(target + offset / progress(step));
        } else if (step.action->as<Orbit>()) {
            Orbit& orbit = *action(step).as<Orbit>();
            const double u = progress(step);
            const Vec2 arm =
                orbit.armAt(orbit.anomalyAt(orbit.phase + step.lead + u * orbit.angle)) * orbit.radiusAt(u);
            fitOrbit(orbit, arm + offset, u, step.lead);
        } else if (ball && step.pivot != noIndex && ball->speed.fixed != 0) {
            fitSpikeBall(index, offset);
        } else {
            return false;
        }
        return true;
    }

    void fitSpikeBall(std::size_t index, Vec2 offset)
    {
        const Step& step = m_steps[index];
        const Timing& timing = step.action->timing;
        SpikeBall& ball = *action(step).as<SpikeBall>();
        const double calls = SpikeBall::callsMade(timing, m_clock);
        const double callTime = SpikeBall::timeOfCall(timing, calls);
        const Pose incoming =
            m_draft.evaluator().poseBeforeStep(m_instance, index, m_time - (m_clock - callTime));
        if (incoming.scale.x == 0)
            return;

        // The arm at a speed, for a start rotation of 0. A smooth ball is part of the way along a chord.
        const double part =
            ball.smooth && !hasReached(m_clock, step.end) ? (m_clock - callTime) * srb2::ticsPerSecond : 0;
        const auto armAt = [&](const Speed& speed) {
            const double perTic = srb2::rotationOfAngle(srb2::angleOfFixedDegrees(speed.fixed));
            return lerp(direction(calls * perTic), direction((calls + 1) * perTic), part)
                   * (speed.radius() * incoming.scale.x);
        };
        const double startRotation = incoming.rotation + step.lead;
        const Vec2 wanted = epicycle::turn(armAt(ball.speed), startRotation) + offset;
        for (int pass = 0; pass < 3 && length(wanted) > 0.01; ++pass) // The chord's dip depends on the speed.
            ball.speed = Speed::ofDegreesPerTic(ball.speed.degreesPerTic() * length(wanted)
                                                / std::max(length(armAt(ball.speed)), 1e-6));
        if (m_roundsRadii)
            ball.speed = withWholeRadius(ball.speed, incoming.scale.x);
        const double rotation =
            node().rest.rotation + bearing(wanted) - bearing(armAt(ball.speed)) - startRotation;
        node().rest.rotation = roundForFile(unwrapNear(rotation, -180));
    }

    Draft& m_draft;
    InstanceIndex m_instance;
    NodeId m_id;
    std::span<const Step> m_steps;
    double m_time;
    double m_clock;
    bool m_keyed;
    bool m_roundsRadii;
    Affine m_space;
};

/// For each instance's node, how many of the others lie along its longest chain of parents and pivots.
std::vector<int> dependencyLevels(const Scene& scene, const std::vector<PoseTarget>& targets)
{
    std::vector<bool> isPlaced(scene.project().nodes.size());
    for (const PoseTarget& target : targets)
        isPlaced[scene.instances()[target.instance].node] = true;
    std::vector<int> levels(isPlaced.size());
    for (const NodeIndex node : scene.graph().order()) {
        for (const NodeIndex dependency : scene.graph().dependencies(node))
            levels[node] = std::max(levels[node], levels[dependency] + (isPlaced[dependency] ? 1 : 0));
    }
    return levels;
}

} // namespace

void poseInstances(Draft& draft, std::vector<PoseTarget> targets, Moment moment)
{
    if (moment.autoKey) {
        for (const PoseTarget& target : targets)
            Poser(draft, target.instance, moment).addKeys(target);
    }
    const SharedScene before = draft.settle();
    std::vector<NodeId> placed;
    placed.reserve(targets.size());
    for (const PoseTarget& target : targets)
        placed.push_back(before->nodeOf(target.instance).id);
    std::vector<bool> staysPut(draft.scene().instances().size());
    for (const PoseTarget& target : targets) {
        if (target.turn != 0)
            Poser(draft, target.instance, moment).turn(target.turn);
        if (target.stretch != Vec2{1, 1})
            Poser(draft, target.instance, moment).stretch(target.stretch);
        // Turning or scaling a spike ball moves it, as in the game, and must not be undone by moving it back.
        const Vec2 now = draft.evaluator().placement(target.instance, moment.time).position();
        staysPut[target.instance] = targets.size() == 1 && length(target.position - now) < 1e-6;
    }
    std::erase_if(targets, [&](const PoseTarget& target) { return staysPut[target.instance]; });

    // A moon goes where its planet has gone, so planets are placed and settled first.
    const std::vector<int> levels = dependencyLevels(draft.scene(), targets);
    const auto levelOf = [&](const PoseTarget& target) {
        return levels[draft.scene().instances()[target.instance].node];
    };
    std::ranges::stable_sort(targets, {}, levelOf);
    int settledLevel = -1;
    for (const PoseTarget& target : targets) {
        if (std::exchange(settledLevel, levelOf(target)) != levelOf(target)) {
            carryFollowers(draft, before, placed);
            draft.settle();
        }
        Poser(draft, target.instance, moment).moveTo(target.position);
    }
    carryFollowers(draft, before, placed);
}

std::vector<PoseTarget> targetsOfSelection(Draft& draft, double time, InstanceIndex grabbed)
{
    const Scene& scene = draft.scene();
    const std::vector<NodeIndex> selected = indicesOf(scene, draft.selection().nodes);
    const std::vector<bool> carried = scene.graph().descendantsOf(selected);
    std::vector<PoseTarget> targets;
    for (const NodeIndex node : selected) {
        if (const NodeIndex parent = scene.graph().parent(node); parent != noIndex && carried[parent])
            continue;
        const bool isAlike =
            grabbed != noIndex
            && scene.graph().ring(scene.instances()[grabbed].node) == scene.graph().ring(node);
        const InstanceIndex instance =
            scene.firstInstance(node) + (isAlike ? scene.instances()[grabbed].copy : 0);
        targets.push_back({instance, draft.evaluator().placement(instance, time).position()});
    }
    return targets;
}

void moveSelection(Draft& draft, Vec2 offset, Moment moment, InstanceIndex grabbed)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time, grabbed);
    for (PoseTarget& target : targets)
        target.position += offset;
    poseInstances(draft, std::move(targets), moment);
}

void rotateSelectionAround(Draft& draft, Vec2 pivot, double angle, RotationMode mode, Moment moment,
                           InstanceIndex grabbed)
{
    std::vector<PoseTarget> targets = targetsOfSelection(draft, moment.time, grabbed);
    for (PoseTarget& target : targets) {
        const Pose before = draft.evaluator().placement(target.instance, moment.time).pose();
        const Pose after = rotateAroundPoint(before, pivot, angle);
        target.position = after.position;
        if (mode != RotationMode::Keep)
            target.turn = mode == RotationMode::Add ? angle : after.rotation - before.rotation;
    }
    poseInstances(draft, std::move(targets), moment);
}

Speed withWholeRadius(const Speed& speed, double scale)
{
    const double radius = std::round(speed.radius());
    return radius != 0 && std::abs((radius - speed.radius()) * scale) <= 1 ? Speed::ofRadius(radius) : speed;
}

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

} // namespace epicycle
