#pragma once

#include "ui/canvas/stage_view.h"

namespace epicycle {

/// Where the pointer is during a drag, on the stage.
struct Pointer {
    Vec2 position;
    Vec2 origin; ///< Where the drag began.
    bool constrains = false; ///< Shift is down.
    bool snaps = false;
    bool inverts = false; ///< Ctrl is down.

    Vec2 offset() const { return position - origin; }
};

struct SnappedPoint {
    Vec2 position;
    std::optional<double> guideX; ///< Lines to show for what it snapped to.
    std::optional<double> guideY;
};

/// The distance between grid lines, on the stage: a round number that leaves them far enough apart to see.
double gridStep(double zoom);

/// Rounds a length to what can be aimed at, at this zoom.
double roundToPixel(double length, double zoom);

/// Snaps each axis to the stage's centre, to nodes that are not marked in `moving`, or to the grid if it is
/// shown.
SnappedPoint snapPoint(const StageView& view, Vec2 point, const std::vector<bool>& moving, bool snaps);

/// To 15° with Shift; otherwise to a nearby quarter turn if snapping, or to a whole degree.
double snapAngle(double degrees, const Pointer& pointer);

/// Follows the pointer round a centre, counting whole turns.
class AngleTracker {
public:
    explicit AngleTracker(Vec2 centre)
        : m_centre(centre)
    {
    }

    /// Clockwise degrees since the drag began, as seen in the space that `toSpace` maps the stage into.
    double swept(const Pointer& pointer, const Affine& toSpace = {})
    {
        const auto bearingOf = [&](Vec2 point) { return bearing(toSpace.mapVector(point - m_centre)); };
        m_swept = unwrapNear(bearingOf(pointer.position) - bearingOf(pointer.origin), m_swept);
        return m_swept;
    }

private:
    Vec2 m_centre;
    double m_swept = 0;
};

} // namespace epicycle
