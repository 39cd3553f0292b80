#pragma once

#include "motion/evaluator.h"

#include <QString>

namespace epicycle {

/// A stretch of tics over which the game's own A_RotateSpikeBall puts an instance where the editor does.
struct BallRun {
    InstanceIndex centre = noIndex;
    bool lags = false;
    int var1 = 0;
    srb2::Angle angle = 0; ///< Before the first call.
    srb2::Fixed scale = srb2::fracUnit;
    int firstTic = 0;
    int endTic = 0;

    int length() const { return endTic - firstTic; }
    bool covers(int tic) const { return tic >= firstTic && tic < endTic; }
};

/// Speed belongs to an object's type, so of a node's spike balls the game can run only one: this is the place
/// in the node's steps of the one that runs longest between the times.
std::optional<std::size_t> mainBallStep(const Scene& scene, NodeIndex node, double from, double to);

/// Whether any of the instance's spike balls is circling at the time.
bool isBallRunning(const Scene& scene, InstanceIndex instance, double time);

/// Plays the game's rule beside the evaluator, at the time of each tic, and returns the longest stretch over
/// which they agree. That takes in parents, delays and other actions without a case for each.
std::optional<BallRun> findBallRun(Evaluator& evaluator, InstanceIndex instance, std::size_t step,
                                   std::span<const double> times);

/// As the game's Lua and SOC both read it, with no spaces.
QString fixedText(srb2::Fixed number);

/// In hexadecimal, since a decimal literal cannot reach half a turn.
QString angleText(srb2::Angle angle);

} // namespace epicycle
