#pragma once

#include "editing/document/draft.h"

#include <span>

namespace epicycle {

struct TimedFrame {
    int frame = 0;
    double seconds = 0;
};

/// Has the selected images play these frames from a time on: over and over if the animation loops, and
/// otherwise once. It takes the place of their keys on the frame from then on.
void playFrames(Draft& draft, std::span<const TimedFrame> frames, const std::string& name, double time);

} // namespace epicycle
