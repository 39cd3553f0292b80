#pragma once

#include "ui/canvas/stage_view.h"

namespace epicycle {

/// The circle or ellipse that one circling step follows about its pivot, as things stand at the playhead.
/// It is traced by `swept`, the clockwise degrees since the step's start. Arms lead from the pivot, in the
/// parent's space.
class OrbitGuide {
public:
    /// The step's action must be one that it suits.
    OrbitGuide(const StageView& view, InstanceIndex instance, std::size_t step);

    static bool suits(const Action& action)
    {
        return action.pivot() && (action.as<RotateAround>() || action.as<Orbit>() || action.as<SpikeBall>());
    }

    /// From the parent's space to the stage.
    const Affine& space() const { return m_space; }
    Vec2 centreOnStage() const { return m_space.map(m_centre); }
    Vec2 onStage(Vec2 arm) const { return m_space.map(m_centre + arm); }

    /// Of one pass. A spike ball's is one turn.
    double sweep() const { return m_sweep; }
    Vec2 armAt(double swept) const;

    /// On the canvas: the whole closed curve, and the part that one pass covers.
    std::vector<Vec2> whole() const;
    std::vector<Vec2> pass() const;

private:
    std::vector<Vec2> trace(double turns, const std::function<Vec2(double)>& armAtShare) const;

    Affine m_space;
    Affine m_stageToCanvas;
    Vec2 m_centre;
    Vec2 m_startArm;
    double m_sweep = 0;
    std::optional<Orbit> m_orbit; ///< With the copy's lead in its phase.
};

} // namespace epicycle
