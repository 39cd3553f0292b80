#pragma once

#include "editing/document/draft.h"

// An action's handles, told without the canvas. Points and offsets are in the node's parent's space.
namespace epicycle {

/// The last four are turned to suit the handle's arm.
enum class HandleStyle : std::uint8_t {
    Square,
    Dot,
    Ring,
    Diamond,
    Cross,
    Clockwise,
    Anticlockwise,
    Outward,
    Bar
};

/// How far a handle has been dragged, and how the canvas would round the result.
struct HandleDrag {
    Vec2 offset;
    double swept = 0; ///< Clockwise degrees about the pivot, counting whole turns.
    bool snaps = false;
    double zoom = 1;
    std::function<double(double)> snapAngle;
    std::function<double(double)> roundLength;
    std::function<Vec2(Vec2)> snapArm;

    /// An angle that began as `initial` and has changed by so much. A tremor leaves it exactly as it was.
    double angleFrom(double initial, double change) const
    {
        return std::abs(change) < 0.25 ? initial : snapAngle(initial + change);
    }
};

struct ActionHandle {
    QString key;
    HandleStyle style = HandleStyle::Dot;
    Vec2 arm;
    QString name; ///< Of the undo step.
    QString hint;

    /// Makes the whole edit for where the pointer is now, and returns a label for it.
    std::function<QString(Draft&, const HandleDrag&)> drag;
};

using AngleEdit = std::function<void(Draft&, double degrees)>;

/// Handles that go round the pivot. `edit` gets the snapped angle, which begins as `initial`.
ActionHandle angleHandle(ActionHandle handle, double initial, AngleEdit edit);
ActionHandle startHandle(Vec2 arm, double initial, AngleEdit edit);
ActionHandle endHandle(Vec2 arm, double initial, double sweep, AngleEdit edit);

/// A handle that slides along its arm. `edit` gets how many times as long the arm has become.
ActionHandle sliderHandle(const QString& key, Vec2 arm, const QString& name, const QString& hint,
                          std::function<QString(Draft&, double factor, const HandleDrag&)> edit);

/// The same for a radius, of which `edit` gets the new length.
ActionHandle radiusHandle(Vec2 arm, double radius, std::function<void(Draft&, double radius)> edit);

} // namespace epicycle
