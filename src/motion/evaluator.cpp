#include "motion/evaluator.h"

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
        , m_instance(evaluator.m_scene->instances()[instance])
        , m_steps(evaluator.m_scene->steps(instance))
        , m_time(time)
        , m_clock(evaluator.m_scene->clock(instance, time))
        , m_lateBy(hasReached(time, m_instance.delay) ? m_instance.delay : time - m_clock)
    {
        evaluator.m_incomingPoses.clear();
    }

    Placement placement()
    {
        const Pose local = pose();
        if (m_instance.parent == noIndex)
            return {local.transform(), local.opacity, local.rotation, local.depth};
        return m_evaluator.lookUp(m_instance.parent, m_time) * local;
    }

    Pose pose()
    {
        Pose result = poseBefore(m_steps.size());
        result.opacity =
            hasReached(m_clock, m_instance.removedFrom) ? 0 : std::clamp(result.opacity, 0.0, 1.0);
        return result;
    }

    Pose poseBefore(std::size_t step) { return applySteps(step, m_clock); }
    Vec2 pivotOf(std::size_t step) { return pivotAt(m_steps[step], m_clock); }

private:
    class Context final : public ActionContext {
    public:
        Context(Run& run, std::size_t index, double time)
            : m_run(run)
            , m_index(index)
            , m_step(run.m_steps[index])
            , m_time(time)
        {
        }

        double time() const override { return m_time; }
        const Timing& timing() const override { return m_step.action->timing; }
        double progress() const override { return timing().progress(m_time, m_step.action->type().replays); }
        double lead() const override { return m_step.lead; }
        Vec2 pivotAtStart() const override { return m_step.pivotAtStart; }
        Vec2 pivotAt(double time) const override { return m_run.pivotAt(m_step, time); }
        const Pose& incomingAtStart() const override { return m_step.incomingAtStart; }
        Pose incomingAt(double time) const override { return m_run.rememberedPoseBefore(m_index, time); }

        Vec2 pivot() const override
        {
            if (!hasReached(m_time, m_step.end))
                return pivotAt(m_time);
            return m_run.constantsHold() ? m_step.pivotAtEnd : pivotAt(m_step.end);
        }

    private:
        Run& m_run;
        std::size_t m_index;
        const Step& m_step;
        double m_time;
    };

    /// The scene's constants assume that the clock is late by just the delay, which a look back past 0
    /// upsets.
    bool constantsHold() const { return m_lateBy == m_instance.delay; }

    Pose applySteps(std::size_t count, double clock)
    {
        std::size_t next = 0;
        if (constantsHold()) {
            const auto isSettled = [clock](const Step& step) { return hasReached(clock, step.settledFrom); };
            next = static_cast<std::size_t>(std::ranges::partition_point(m_steps.first(count), isSettled)
                                            - m_steps.begin());
        }
        Pose pose = next == 0 ? m_instance.rest : m_steps[next - 1].settled;
        for (; next < count; ++next) {
            const Action& action = *m_steps[next].action;
            const Context context(*this, next, clock);
            std::visit(
                [&](const auto& effect) {
                    if (hasReached(clock, action.timing.start))
                        effect.apply(pose, context);
                    else if constexpr (requires { effect.applyBeforeStart(pose, context); })
                        effect.applyBeforeStart(pose, context);
                },
                action.effect);
        }
        return pose;
    }

    // Each spike ball asks the steps before it about several times; unremembered, that would be exponential.
    Pose rememberedPoseBefore(std::size_t step, double clock)
    {
        if (step == 0)
            return m_instance.rest;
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
        const double time =
            clock == m_clock ? m_time : m_evaluator.m_scene->settings().lookBack(clock + m_lateBy);
        const Vec2 onStage = m_evaluator.lookUp(step.pivot, time).position();
        return m_instance.parent == noIndex
                   ? onStage
                   : m_evaluator.lookUp(m_instance.parent, time).transform.unmap(onStage);
    }

    Evaluator& m_evaluator;
    const Instance& m_instance;
    std::span<const Step> m_steps;
    double m_time;
    double m_clock;
    double m_lateBy;
};

const Placement& Evaluator::lookUp(InstanceIndex instance, double time)
{
    if (time == m_frameTime && instance < std::ssize(m_frame))
        return m_frame[instance];
    if (const Placement* known = m_otherTimes.find(instance, time))
        return *known;
    static constexpr Placement standIn;
    m_missing.push_back({instance, time});
    return standIn;
}

void Evaluator::resolveMissing()
{
    while (!m_missing.empty()) {
        const auto [instance, time] = m_missing.back();
        const std::size_t pending = m_missing.size();
        if (!m_otherTimes.find(instance, time)) {
            const Placement placement = Run(*this, instance, time).placement();
            if (m_missing.size() > pending)
                continue;
            m_otherTimes.insert(instance, time, placement);
        }
        m_missing.pop_back();
    }
}

auto Evaluator::answer(InstanceIndex instance, double time, const auto& question)
{
    constexpr std::size_t mostRemembered = 1 << 18;
    if (m_otherTimes.size() > mostRemembered)
        m_otherTimes.clear();
    for (time = m_scene->settings().lookBack(time);; resolveMissing()) {
        Run run(*this, instance, time);
        const auto result = question(run);
        if (m_missing.empty())
            return result;
    }
}

std::span<const Placement> Evaluator::seek(double time)
{
    m_frameTime = m_scene->settings().lookBack(time);
    m_frame.clear();
    m_frame.reserve(m_scene->instances().size());
    m_otherTimes.clear();
    for (InstanceIndex instance = 0; instance < std::ssize(m_scene->instances()); ++instance)
        m_frame.push_back(placement(instance, m_frameTime));
    return m_frame;
}

Placement Evaluator::placement(InstanceIndex instance, double time)
{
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

Vec2 Evaluator::pivotOfStep(InstanceIndex instance, std::size_t step, double time)
{
    return answer(instance, time, [step](Run& run) { return run.pivotOf(step); });
}

} // namespace epicycle
