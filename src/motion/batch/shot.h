#pragma once

#include "motion/placement.h"
#include "motion/scene.h"

namespace epicycle::batch {

/// An instance whose one action is an emit. It remembers where its latest shots were fired, since finding the
/// pivot at another time is most of the work.
class Shot {
public:
    static std::optional<Shot> of(const Instance& instance, const Step& step)
    {
        const auto* emitter = std::get_if<Emit>(&step.effect());
        if (!emitter || instance.poseKeys || instance.delay != 0)
            return std::nullopt;
        return Shot(*emitter, instance.rest, step);
    }

    /// In the parent's space, if it is in flight. `sourceAt` gives the pivot's space at a time.
    std::optional<Placement> placeAt(double time, bool projectLoops, const auto& sourceAt)
    {
        const auto fired = m_timing->passStart(time, m_wait, projectLoops);
        if (!fired)
            return std::nullopt;
        Fired& known = m_fired[static_cast<std::size_t>(
                                   static_cast<std::int64_t>(m_timing->beat(time - m_wait, false).passes))
                               % m_fired.size()];
        if (known.time != *fired)
            known = {*fired, m_emitter->muzzleAt(sourceAt(*fired), m_lead)};
        Pose pose{.rotation = m_rotation, .scale = m_scale, .opacity = m_opacity};
        m_emitter->fly(pose, known.muzzle, m_timing->progress(time - m_wait, true), m_timing->duration);
        pose.clampOpacity();
        return Placement::of(pose);
    }

    Vec2 pivotPoint() const { return std::get<Vec2>(m_emitter->pivot); }

private:
    struct Fired {
        double time = endless;
        Emit::Muzzle muzzle;
    };

    Shot(const Emit& emitter, const Pose& rest, const Step& step)
        : m_emitter(&emitter)
        , m_timing(&step.action->timing)
        , m_wait(step.wait)
        , m_lead(step.lead)
        , m_rotation(rest.rotation)
        , m_scale(rest.scale)
        , m_opacity(rest.opacity)
    {
    }

    const Emit* m_emitter;
    const Timing* m_timing;
    double m_wait;
    double m_lead;
    double m_rotation;
    Vec2 m_scale;
    double m_opacity;
    std::array<Fired, 4> m_fired;
};

} // namespace epicycle::batch
