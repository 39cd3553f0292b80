#pragma once

#include "ui/canvas/handles/handles.h"

namespace epicycle {

/// What one press on the canvas does, until the button is let go.
class Gesture {
public:
    /// What a gesture shows while it lasts.
    struct Feedback {
        QString label;
        std::vector<Guide> guides;
    };

    virtual ~Gesture() = default;

    virtual Feedback drag(const Pointer& pointer) = 0;
    virtual void finishDrag() = 0;

    /// The button was let go without a drag.
    virtual void click(const Pointer& pointer) = 0;
};

/// Chooses the gesture for a press at a point on the canvas, given the tool in hand and the handle there, if
/// any.
std::unique_ptr<Gesture> startGesture(const SharedView& view, Vec2 point, const Handle* handle,
                                      bool extendsSelection);

} // namespace epicycle
