#pragma once

#include "ui/canvas/tools/gestures.h"

namespace epicycle {

/// What the canvas shows for a pointer with no button down.
struct Hover {
    Gesture::Feedback feedback;
    QString hint; ///< For the status bar.
    Qt::CursorShape cursor = Qt::CrossCursor;
};

/// For a point on the canvas, and the handle there, if any.
Hover hoverAt(const StageView& view, Vec2 point, const Handle* handle, bool isCtrlHeld);

} // namespace epicycle
