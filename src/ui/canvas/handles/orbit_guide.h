#pragma once

#include "editing/actions/action_editor.h"
#include "ui/canvas/stage_view.h"

namespace epicycle {

/// The curve that one circling step follows about its pivot, as things stand at the playhead.
class OrbitGuide {
public:
    /// The step's action must have a pivot.
    OrbitGuide(const StageView& view, const StepView& step);

    /// In the parent's space.
    Vec2 centre() const { return m_centre; }

    /// On the canvas: the whole closed curve, and the part that one pass covers.
    std::vector<Vec2> whole() const { return trace(1, m_path.whole); }
    std::vector<Vec2> pass() const { return trace(m_path.turnsInPass, m_path.pass); }

private:
    std::vector<Vec2> trace(double turns, const std::function<Vec2(double)>& armAt) const;

    Affine m_toCanvas; ///< From the parent's space.
    Vec2 m_centre;
    OrbitPath m_path;
};

} // namespace epicycle
