#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"

namespace epicycle {

/// The bearing of an arm. Rounding alone would swing one of no length about wildly.
double steadyBearing(Vec2 arm);

/// For an angle that swings a point this far away, which may stray by `tolerance`.
Precision anglePrecision(double tolerance, double lever);

/// What the instance swings about at a time of the project, in its parent's space.
Vec2 centreOfSwing(Evaluator& evaluator, InstanceIndex instance, double time);

/// An instance's pose in its parent's space, with y down. The position is given twice: as x and y, and as
/// an arm that swings about the pivot. As an arm, a circular orbit is two keyframes, however many turns it
/// makes.
struct PoseTracks {
    Track scaleX;
    Track scaleY;
    Track x;
    Track y;
    Track rotation;
    Track pivotX;
    Track pivotY;
    Track bearing;
    Track radius;
    Track rotationOnArm;

    /// On an ellipse it is given a third time, as the eccentric anomaly and the semi-major axis.
    Track anomaly;
    Track semiAxis;
};

/// An instance's pose over an export, read finely enough to fit keyframes to, and to check them against.
class PoseSamples {
public:
    /// In the parent's units.
    struct Bounds {
        double error = 0; ///< How far a painted point may stray.
        double reach = 0; ///< The farthest that one is from the origin, before the instance's own scale.
        double scale = 0;
        double arm = 0;
    };

    /// That of an orbit, as the stage shows it.
    struct Ellipse {
        Vec2 centre; ///< From the pivot, with y up.
        double axis = 0;
        double flatness = 1; ///< The minor axis over the major.
    };

    PoseSamples(ExportJob& job, InstanceIndex instance, std::span<const double> times, const Bounds& bounds);

    const std::optional<Ellipse>& ellipse() const { return m_ellipse; }

    /// At a looseness of 1 they keep within the bounds however their errors add up. Looser ones mostly do.
    PoseTracks tracks(double looseness = 1) const;

    /// The x and y from the pivot, as straight lines with the same keyframes. They suit motion with corners.
    std::pair<Track, Track> armInLines() const;

    Affine firstTransform() const { return transformBetween(0, 0); }

    /// Whether these transforms, with y down, keep within the bounds throughout.
    bool areFollowedBy(const std::function<Affine(double time)>& transformAt) const;

private:
    Affine transformBetween(std::size_t first, std::size_t second) const;

    Bounds m_bounds;
    std::optional<Ellipse> m_ellipse;
    SampledSignal m_signal;
};

} // namespace epicycle
