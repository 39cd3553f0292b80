#pragma once

#include "editing/document/selection.h"
#include "motion/evaluator.h"

namespace epicycle {

/// One action of one instance, with what the node's earlier actions give it. It keeps its scene alive, so it
/// goes on showing things as they were when it was made. Times are on the instance's own clock, and points
/// are in its parent's space. Given a time of the scene, it shows the action's keyed values then.
class StepView {
public:
    StepView(std::shared_ptr<Evaluator> evaluator, InstanceIndex instance, std::size_t index,
             std::optional<double> time = {})
        : m_evaluator(std::move(evaluator))
        , m_instance(instance)
        , m_index(index)
        , m_time(time)
    {
        if (!time || !step().keys)
            return;
        auto keyed = std::make_shared<Action>(*step().action);
        scene().instances()[instance].poseKeys->apply(
            *keyed, {scene().clock(instance, *time), scene().instances()[instance].placeInRing}, Part::Action,
            keyed->serial);
        m_keyed = std::move(keyed);
    }

    /// The action's step in its node's first instance.
    static StepView of(const std::shared_ptr<Evaluator>& evaluator, const ActionRef& action,
                       std::optional<double> time = {})
    {
        const Scene& scene = evaluator->scene();
        const InstanceIndex instance = scene.firstInstance(action.node);
        return {evaluator, instance, scene.stepOfSerial(instance, action.serial), time};
    }

    Evaluator& evaluator() const { return *m_evaluator; }
    const Scene& scene() const { return m_evaluator->scene(); }
    InstanceIndex instance() const { return m_instance; }
    std::size_t index() const { return m_index; }
    StepView sibling(std::size_t index) const { return {m_evaluator, m_instance, index, m_time}; }

    const Node& node() const { return scene().nodeOf(m_instance); }
    const Step& step() const { return scene().steps(m_instance)[m_index]; }
    std::span<const Step> earlierSteps() const { return scene().steps(m_instance).first(m_index); }
    const Action& action() const { return m_keyed ? *m_keyed : *step().action; }
    const Timing& timing() const { return action().timing; }
    ActionRef ref() const { return {node().id, action().serial}; }

    double sceneTime(double clock) const { return clock + scene().instances()[m_instance].delay; }
    /// The time of the scene that it shows, or else that of its start.
    double shownTime() const { return m_time.value_or(sceneTime(start())); }
    /// When it takes hold of this copy.
    double start() const { return step().start; }
    bool hasStarted(double clock) const { return hasReached(clock, start()); }
    double lead() const
    {
        return m_time ? scene().leadOf(scene().instances()[m_instance], step(),
                                       scene().clock(m_instance, *m_time))
                      : step().lead;
    }
    /// How far keys have moved the node's rest position since the action's start.
    Vec2 restTravel() const
    {
        return m_time ? m_evaluator->poseBeforeStep(m_instance, 0, *m_time).position
                            - m_evaluator->poseBeforeStep(m_instance, 0, sceneTime(start())).position
                      : Vec2{};
    }

    /// 0 before it starts.
    double progress(double clock) const
    {
        return hasStarted(clock) ? scene().progressOf(scene().instances()[m_instance], step(), clock) : 0;
    }

    /// The pose before and after this action is applied.
    Pose incoming(double clock) const
    {
        return m_evaluator->poseBeforeStep(m_instance, m_index, sceneTime(clock));
    }
    Pose outgoing(double clock) const
    {
        return m_evaluator->poseBeforeStep(m_instance, m_index + 1, sceneTime(clock));
    }
    Pose incomingAtStart() const { return incoming(start()); }

    Vec2 pivot(double clock) const { return m_evaluator->pivotOfStep(m_instance, m_index, sceneTime(clock)); }

private:
    std::shared_ptr<Evaluator> m_evaluator;
    InstanceIndex m_instance;
    std::size_t m_index;
    std::optional<double> m_time;
    std::shared_ptr<const Action> m_keyed;
};

} // namespace epicycle
