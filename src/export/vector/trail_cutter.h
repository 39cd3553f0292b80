#pragma once

#include "export/vector/trail_leg.h"

#include <deque>

namespace epicycle {

/// The two can share different things, and only Lottie has a player that measures roughly.
enum class VectorFormat : std::uint8_t { Lottie, Svg };

/// What is left of the limits on a file's trails.
struct TrailAllowance {
    std::int64_t strokes = mostStrokesInFile;
    std::int64_t points = mostTrailPoints;

    bool isExceeded() const { return strokes < 0 || points < 0; }
};

/// Cuts trails into legs, and uses a leg again where a lap or a ring's copy goes the same way.
class TrailCutter {
public:
    TrailCutter(ExportJob& job, VectorFormat format, TrailAllowance& allowance);

    /// Takes from the allowance, and stops short once that is exceeded.
    std::vector<TrailPiece> cut(InstanceIndex instance);

private:
    /// An unbroken part of the path, on one side of the pivot. It is on the stage, with y down, and its times
    /// count from the export's first frame.
    struct Stretch {
        int side = 0;
        std::vector<PathPoint> points;
        bool mayBeginSooner = false; ///< Whatever is drawn before it, or after it, is never seen.
        bool mayEndLater = false;
    };

    struct KnownLeg {
        std::shared_ptr<const TrailLeg> leg;
        bool isRemainder = false; ///< It took what was left of its stretch, so it may be a mere sliver.
    };

    PathPoint pointAt(double time) const;
    std::vector<PathPoint> tracePath(double from, double to) const;
    std::vector<Stretch> stretchesOf(std::span<const PathPoint> path) const;
    void cutPath(double from, double to);
    void cutStretch(const Stretch& stretch, bool isBackwards);

    /// These two add a piece from a time on, or up to it, and return how many seconds that covers.
    std::optional<double> addKnownLeg(const Stretch& stretch, double time, bool isBackwards);
    double addNewLeg(const Stretch& stretch, double time, bool isBackwards);

    bool canBeOneLeg(std::span<const PathPoint> points) const;
    bool follows(const Stretch& stretch, const TrailLeg& leg, const Affine& placement, double start) const;
    std::optional<Affine> placementFor(const Stretch& stretch, const TrailLeg& leg, double start) const;

    ExportJob& m_job;
    const Framing& m_framing;
    VectorFormat m_format;
    TrailAllowance& m_allowance;
    TrailStyle m_style;
    std::deque<KnownLeg> m_legs; ///< The latest of this style.
    std::vector<TrailPiece> m_pieces;
};

} // namespace epicycle
