#include "motion/evaluator.h"

#include "model/looks/shape_contours.h"
#include "motion/batch/batches.h"
#include "motion/scratch_needs.h"

#include <utility>

namespace epicycle {

/// Applies one instance's steps at one time.
///
/// A run never evaluates another instance, since chains are too long to recurse along. It asks lookUp, which
/// notes what it lacks and hands back a stand-in. The times asked for never depend on the answers, so after
/// the missing placements have been worked out, a second run has all that it needs.
class Evaluator::Run {
public:
    Run(Evaluator& evaluator, InstanceIndex instance, double time)
        : m_evaluator(evaluator)
        , m_index(instance)
        , m_instance(evaluator.m_scene->instances()[instance])
        , m_steps(evaluator.m_scene->steps(instance))
        , m_time(time)
        , m_clock(evaluator.m_scene->clock(instance, time))
        , m_lateBy(hasReached(time, m_instance.delay) ? m_instance.delay : time - m_clock)
        , m_missingBefore(evaluator.m_missing.size())
    {
        evaluator.m_incomingPoses.clear();
    }

    Placement placement()
    {
        const Placement local = Placement::of(pose());
        return m_instance.parent == noIndex ? local : m_evaluator.lookUp(m_instance.parent, m_time) * local;
    }

    Pose pose()
    {
        Pose result = poseBefore(m_steps.size());
        result.clampOpacity();
        if (hasReached(m_clock, m_instance.removedFrom)
            || (m_instance.emits && !scene().shotAge(m_index, m_time)))
            result.opacity = 0;
        return result;
    }

    /// Whether it has met a stand-in, so that its results are of no use.
    bool isLacking() const { return m_evaluator.m_missing.size() > m_missingBefore; }

    Pose poseBefore(std::size_t step) { return applySteps(step, m_clock); }
    Vec2 pivotOf(std::size_t step) { return pivotAt(m_steps[step], m_clock); }

    std::optional<Emit::Muzzle> muzzleOf(std::size_t index)
    {
        const Context context(*this, index, m_clock);
        return context.muzzle(
            std::get<Emit>(Scene::effectAt(m_instance, m_steps[index], context.timeOfKeys())));
    }

private:
    class Context {
    public:
        Context(Run& run, std::size_t index, double time)
            : m_run(run)
            , m_index(index)
            , m_step(run.m_steps[index])
            , m_time(time)
        {
        }

        double time() const { return m_time; }
        const Timing& timing() const { return m_step.action->timing; }
        double progress() const { return m_run.scene().progressOf(m_run.m_instance, m_step, m_time); }
        double lead() const
        {
            return m_run.m_instance.poseKeys ? m_run.scene().leadOf(m_run.m_instance, m_step, m_time)
                                             : m_step.lead;
        }
        Vec2 pivotAtStart() const { return m_step.pivotAtStart; }
        Vec2 pivotAt(double time) const { return m_run.pivotAt(m_step, time); }
        double rotationAtStart() const { return m_step.rotationAtStart; }
        bool isDepthReplaced() const { return hasReached(m_time, m_step.releasedFrom) || hasLaterTilt(); }

        bool hasLaterTilt() const
        {
            if (!m_run.m_instance.poseKeys)
                return hasReached(m_time, m_step.depthReplacedFrom);
            return std::ranges::any_of(m_run.m_steps.subspan(m_index + 1), [this](const Step& later) {
                return hasReached(m_time, later.start) && Scene::isTilted(m_run.m_instance, later, m_time);
            });
        }
        Pose incomingAt(double time) const { return m_run.rememberedPoseBefore(m_index, time); }

        Vec2 pivot() const
        {
            if (!hasReached(m_time, m_step.end))
                return pivotAt(m_time);
            return m_run.constantsHold() ? m_step.pivotAtEnd : pivotAt(m_step.end);
        }

        // The rest is for the types that release, emit and follow a path.

        const Release::Flight& flight() const { return m_step.extras->flight; }

        double timeOfKeys() const { return m_run.scene().animation().lookBack(firedAt().value_or(m_time)); }

        std::optional<Emit::Muzzle> muzzle(const Emit& emitter) const
        {
            const auto fired = firedAt();
            if (!fired)
                return std::nullopt;
            return emitter.muzzleAt(m_run.pivotSpaceAt(m_step, *fired),
                                    m_run.scene().leadOf(m_run.m_instance, m_step, timeOfKeys()));
        }

        Affine pivotSpace() const { return m_run.pivotSpaceAt(m_step, std::min(m_time, m_step.end)); }

        const MeasuredContour& pathLine() const
        {
            if (m_step.extras->pathLine)
                return *m_step.extras->pathLine;
            return m_run.m_evaluator.measured(
                m_run.scene().lookAt(m_step.pivot, m_run.sceneTime(std::min(m_time, m_step.end))).shape);
        }

        /// With the ease kept from 0 to 1.
        double progressWithinPass() const
        {
            const double passes = timing().beat(m_time - m_step.wait, false).passes;
            const bool isPlain = !(m_step.keys && m_step.keys->progress)
                                 && (hasReached(m_time - m_step.wait, timing().start)
                                     || timing().hasAlwaysRun(m_run.scene().animation().wraps()));
            return isPlain ? std::clamp(progress(), passes, passes + 1) : progress();
        }

    private:
        std::optional<double> firedAt() const
        {
            if (!m_step.action->type().emits || m_run.scene().waitsOutDelay(m_run.m_instance, m_run.m_time))
                return std::nullopt;
            return timing().passStart(m_time, m_step.wait, m_run.scene().animation().wraps());
        }

        Run& m_run;
        std::size_t m_index;
        const Step& m_step;
        double m_time;
    };

    /// The scene's constants assume that the clock is late by just the delay, which a look back past 0
    /// upsets.
    bool constantsHold() const { return m_lateBy == m_instance.delay; }

    const Scene& scene() const { return *m_evaluator.m_scene; }

    Pose restAt(double clock) const
    {
        return m_instance.poseKeys ? m_instance.poseKeys->restAt(m_instance.timeAt(clock), m_instance.rest)
                                   : m_instance.rest;
    }

    static void apply(const Effect& values, bool hasStarted, Pose& pose, const Context& context)
    {
        std::visit(
            [&]<class Type>(const Type& effect) {
                if constexpr (!Type::type.isKeys()) {
                    if (hasStarted)
                        effect.apply(pose, context);
                    else if constexpr (Type::type.spreadsBeforeStart)
                        effect.applyBeforeStart(pose, context);
                }
            },
            values);
    }

    Pose applySteps(std::size_t count, double clock)
    {
        std::size_t next = 0;
        if (constantsHold()) {
            const auto isSettled = [clock](const Step& step) { return hasReached(clock, step.settledFrom); };
            next = static_cast<std::size_t>(std::ranges::partition_point(m_steps.first(count), isSettled)
                                            - m_steps.begin());
        }
        Pose pose = next == 0 ? restAt(clock) : m_steps[next - 1].settled;
        for (; next < count; ++next) {
            const Step& step = m_steps[next];
            const bool hasStarted = hasReached(clock, step.start);
            const Context context(*this, next, clock);
            // After a stand-in, all that is left to learn is what else is missing.
            if (isLacking() && !step.action->type().looksBack) {
                if (hasStarted)
                    context.pivot();
                continue;
            }
            ++m_evaluator.m_work;
            if (step.keys && hasStarted)
                apply(Scene::keyedAction(m_instance, step, context.timeOfKeys()).effect, true, pose, context);
            else
                apply(step.effect(), hasStarted, pose, context);
            // Once it is let go, a node stays as far away as it was.
            if (hasReached(clock, step.releasedFrom) && hasReached(step.releasedFrom, step.start)
                && !Context(*this, next, step.releasedFrom).hasLaterTilt())
                scene().farSideOf(m_instance, step, step.releasedFrom).apply(pose);
        }
        return pose;
    }

    // Each spike ball asks the steps before it about several times; unremembered, that would be exponential.
    Pose rememberedPoseBefore(std::size_t step, double clock)
    {
        if (step == 0)
            return restAt(clock);
        if (const Pose* known = m_evaluator.m_incomingPoses.find(step, clock))
            return *known;
        const Pose pose = applySteps(step, clock);
        m_evaluator.m_incomingPoses.insert(step, clock, pose);
        return pose;
    }

    Vec2 pivotAt(const Step& step, double clock)
    {
        if (step.pivot == noIndex)
            return step.pivotAtStart;
        // Overlapping steps mostly share their pivot.
        if (const Request wanted{step.pivot, clock}; std::exchange(m_lastPivotWanted, wanted) != wanted)
            m_lastPivot = pivotNodeAt(step, clock);
        return m_lastPivot;
    }

    double sceneTime(double clock) const
    {
        return clock == m_clock ? m_time : scene().animation().lookBack(clock + m_lateBy);
    }

    /// From the pivot's own space to that of the parent.
    Affine pivotSpaceAt(const Step& step, double clock)
    {
        if (step.pivot == noIndex)
            return {.origin = step.pivotAtStart};
        const double time = sceneTime(clock);
        const Affine onStage = m_evaluator.lookUp(step.pivot, time).transform;
        return m_instance.parent == noIndex
                   ? onStage
                   : m_evaluator.lookUp(m_instance.parent, time).transform.inverse() * onStage;
    }

    Vec2 pivotNodeAt(const Step& step, double clock)
    {
        const double time = sceneTime(clock);
        const Vec2 onStage = m_evaluator.lookUp(step.pivot, time).position();
        return m_instance.parent == noIndex
                   ? onStage
                   : m_evaluator.lookUp(m_instance.parent, time).transform.unmap(onStage);
    }

    Evaluator& m_evaluator;
    InstanceIndex m_index;
    const Instance& m_instance;
    std::span<const Step> m_steps;
    double m_time;
    double m_clock;
    double m_lateBy;
    std::size_t m_missingBefore;
    Request m_lastPivotWanted;
    Vec2 m_lastPivot;
};

Evaluator::Evaluator(SharedScene scene)
    : m_scene(std::move(scene))
{
}

Evaluator::Evaluator(Evaluator&& other) noexcept = default;
Evaluator& Evaluator::operator=(Evaluator&& other) noexcept = default;
Evaluator::~Evaluator() = default;

const Placement& Evaluator::lookUp(InstanceIndex instance, double time)
{
    if (time == m_frameTime && instance < m_placedInFrame)
        return m_frame[instance];
    if (const Placement* known = m_otherTimes.find(instance, time))
        return *known;
    static constexpr Placement standIn;
    if (const Request request{instance, time}; m_missing.empty() || m_missing.back() != request)
        m_missing.push_back(request);
    return standIn;
}

void Evaluator::resolveMissing()
{
    while (!m_missing.empty()) {
        const auto [instance, time] = m_missing.back();
        if (!m_otherTimes.find(instance, time)) {
            Run run(*this, instance, time);
            const Placement placement = run.placement();
            if (run.isLacking())
                continue;
            m_otherTimes.insert(instance, time, placement);
        }
        m_missing.pop_back();
    }
}

const MeasuredContour& Evaluator::measured(const Shape& shape)
{
    if (shape != m_pathShape) {
        m_pathShape = shape;
        traceLine(shape, m_pathTrace, arcForMeasuring);
        m_pathLine.measure(m_pathTrace);
    }
    return m_pathLine;
}

void Evaluator::forgetIfFull()
{
    if (m_otherTimes.size() > ScratchNeeds::mostRemembered)
        m_otherTimes.clear();
}

const Placement& Evaluator::remembered(InstanceIndex instance, double time)
{
    if (const Placement& known = lookUp(instance, time); m_missing.empty())
        return known;
    forgetIfFull();
    resolveMissing();
    return lookUp(instance, time);
}

auto Evaluator::answer(InstanceIndex instance, double time, const auto& question)
{
    forgetIfFull();
    for (time = m_scene->animation().lookBack(time);; resolveMissing()) {
        Run run(*this, instance, time);
        const auto result = question(run);
        if (m_missing.empty())
            return result;
    }
}

void Evaluator::reserve()
{
    const ScratchNeeds needs = ScratchNeeds::of(*m_scene);
    m_otherTimes.reserve(needs.placements);
    m_incomingPoses.reserve(needs.incomingPoses);
    m_missing.reserve(needs.requests);
    m_pathTrace.segments.reserve(needs.pathSegments);
    m_pathLine.reserve(needs.pathSegments);
    seek(0);
}

std::span<const Placement> Evaluator::seek(double time)
{
    time = m_scene->animation().lookBack(time);
    if (time == m_frameTime && !m_frame.empty())
        return m_frame;
    if (!m_batches) {
        m_batches = std::make_unique<Batches>(*m_scene);
        m_frame.resize(m_scene->instances().size());
    }
    m_frameTime = time;
    m_otherTimes.clear();
    const Batches::LookUp lookUpForBall = [this](InstanceIndex instance, double when) -> const Placement& {
        return remembered(instance, when);
    };
    for (m_placedInFrame = 0;; ++m_placedInFrame) {
        m_batches->place(time, m_frame, m_placedInFrame, lookUpForBall);
        if (m_placedInFrame == std::ssize(m_frame))
            return m_frame;
        m_frame[m_placedInFrame] = placement(m_placedInFrame, time);
    }
}

void Evaluator::resume(const Evaluator& earlier)
{
    if (!m_scene->sharesStructureWith(*earlier.m_scene) || earlier.m_frame.empty())
        return;
    const NodeGraph& graph = m_scene->graph();
    const std::vector<bool> isTouched = graph.dependantsOf(m_scene->nodesChangedFrom(*earlier.m_scene));
    std::vector<InstanceIndex> touched;
    for (const NodeIndex node : graph.order()) {
        for (int copy = 0; isTouched[node] && copy < graph.instanceCount(node); ++copy)
            touched.push_back(m_scene->firstInstance(node) + copy);
    }
    if (touched.size() > earlier.m_frame.size() / 2) // Batches are then quicker.
        return;
    m_frame = earlier.m_frame;
    m_frameTime = earlier.m_frameTime;
    for (const InstanceIndex instance : touched) {
        m_placedInFrame = instance;
        m_frame[instance] = placement(instance, m_frameTime);
    }
    m_placedInFrame = static_cast<InstanceIndex>(m_frame.size());
}

Placement Evaluator::placement(InstanceIndex instance, double time)
{
    if (time == m_frameTime && instance < m_placedInFrame)
        return m_frame[instance];
    return answer(instance, time, [](Run& run) { return run.placement(); });
}

Affine Evaluator::parentSpace(InstanceIndex instance, double time)
{
    const InstanceIndex parent = m_scene->instances()[instance].parent;
    return parent == noIndex ? Affine{} : placement(parent, time).transform;
}

Pose Evaluator::pose(InstanceIndex instance, double time)
{
    return answer(instance, time, [](Run& run) { return run.pose(); });
}

Pose Evaluator::poseBeforeStep(InstanceIndex instance, std::size_t step, double time)
{
    return answer(instance, time, [step](Run& run) { return run.poseBefore(step); });
}

std::optional<Emit::Muzzle> Evaluator::muzzleOfStep(InstanceIndex instance, std::size_t step, double time)
{
    return answer(instance, time, [step](Run& run) { return run.muzzleOf(step); });
}

Vec2 Evaluator::pivotOfStep(InstanceIndex instance, std::size_t step, double time)
{
    return answer(instance, time, [step](Run& run) { return run.pivotOf(step); });
}

} // namespace epicycle
