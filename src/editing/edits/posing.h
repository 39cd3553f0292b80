#pragma once

#include "editing/document/draft.h"

// Edits that put nodes where the hand wants them at one time, by changing whatever decides that pose.
namespace epicycle {

/// What to do to one instance. Its node is edited, so the other copies of a ring follow.
struct PoseTarget {
    InstanceIndex instance = noIndex;
    Vec2 position; ///< On the stage.
    double turn = 0; ///< Clockwise as seen on the stage.
    Vec2 stretch{1, 1};
};

/// The instances must be those of draft.scene().
void poseInstances(Draft& draft, std::vector<PoseTarget> targets, Moment moment);

/// One PoseTarget that changes nothing for each selected node that no other carries along. For a ring it is
/// the copy that goes with `grabbed`, or else the first.
std::vector<PoseTarget> targetsOfSelection(Draft& draft, double time, InstanceIndex grabbed = noIndex);

void moveSelection(Draft& draft, Vec2 offset, Moment moment, InstanceIndex grabbed = noIndex);

enum class RotationMode : std::uint8_t { Add, Set, Keep };
void rotateSelectionAround(Draft& draft, Vec2 pivot, double angle, RotationMode mode, Moment moment,
                           InstanceIndex grabbed = noIndex);

} // namespace epicycle
