#pragma once

#include "ui/canvas/tools/gestures.h"

namespace epicycle {

// The pen draws a path a point at a time, each of them one undo step. Points here are on the canvas.

std::unique_ptr<Gesture> startPenGesture(const SharedView& view, Vec2 point);

/// The line that a click would add.
Gesture::Feedback penFeedback(const StageView& view, Vec2 point);

} // namespace epicycle
