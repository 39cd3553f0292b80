#pragma once

#include "export/srb2/srb2_parts.h"

namespace epicycle {

/// An object on one tic, with angles counter-clockwise as in the game.
struct Srb2Sample {
    double x = 0;
    double y = 0;
    double pivotX = 0;
    double pivotY = 0;
    double radius = 0;
    double bearing = 0;
    double angle = 0;
    double scale = 1;
    double stretch = 1;
    double opacity = 1;
    double image = 0;
    double z = 0;
    double roll = 0; ///< Of its picture on the screen.
};

// These reduce a sample for each tic to a part's properties. The tolerance is in map units.

void addPosition(Srb2Part& part, std::span<const Srb2Sample> samples, double tolerance);
/// In place of that, for a ball's centre.
void addPath(Srb2Part& part, std::span<const Srb2Sample> samples);
/// All but its position on the stage.
void addOtherTracks(Srb2Part& part, std::span<const Srb2Sample> samples, double tolerance, bool isSeen);

} // namespace epicycle
