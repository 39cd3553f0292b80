#pragma once

#include "export/baking/keyframes.h"
#include "export/export_job.h"

namespace epicycle {

/// The part of a trail that is of about one age: a stroke whose ends slide along a leg. No vector format has
/// a line that tapers, so a fading trail is several. Its tracks are straight lines.
struct TrailBand {
    Track from; ///< As a share of the leg's length.
    Track to;
    Track width;
    double strength = 1; ///< Its opacity.

    bool isWhole() const { return from == Track{} && to == Track::constant(1); }
};

/// A stretch of a node's path, with the trail that runs along it. It has a space, with y down, and a clock of
/// its own, so that it serves wherever and whenever a node goes the same way.
struct TrailLeg {
    std::vector<PathPoint> points;
    QPainterPath line;
    double length = 0;
    QSizeF box; ///< From the origin, this holds all that it paints.
    std::vector<TrailBand> bands;
    ListTrack color;
    double lingers = 0; ///< The longest that a point shows after the node has passed it.

    double begins() const { return points.front().time; }
    double ends() const { return points.back().time; }
};

/// A leg, put on the stage.
struct TrailPiece {
    int side = 0; ///< The sign of the depth.
    std::shared_ptr<const TrailLeg> leg;
    Affine placement; ///< From the leg's space to the stage, with y down.
    std::vector<double> starts; ///< Each time that its clock starts, from the export's first frame, in order.

    /// The starts of the passes that show at a time.
    std::span<const double> startsShownAt(double time) const;
};

/// One instance's trail over an export.
struct TrailStyle {
    InstanceIndex instance = noIndex;
    Trail largest; ///< With the greatest length and width that keys give it.
    bool isKeyed = false;
    int bands = 1;

    static TrailStyle of(const ExportJob& job, InstanceIndex instance);
    bool fades() const { return largest.style == Trail::Style::Fading; }
};

/// These two take points in the order of their times.
PathPoint pointAmong(std::span<const PathPoint> points, double time);
std::span<const PathPoint> pointsBetween(std::span<const PathPoint> points, double from, double to);

/// rlottie measures a line only roughly, by a rule that depends on its direction, so a trail's tip drifts
/// from its node. This is how far to turn the points for the least drift, and what is left of it.
struct Drift {
    double turn = 0;
    double distance = endless;

    static Drift least(std::span<const PathPoint> points);
};

/// A piece with a leg of its own, along points on the stage with y down and times from the export's first
/// frame. `next` is where the path goes on to, if it does. None if the node stands still.
std::optional<TrailPiece> makeTrailPiece(ExportJob& job, const TrailStyle& style,
                                         std::vector<PathPoint> points, std::optional<Vec2> next);

} // namespace epicycle
