#include "editing/actions/action_handle.h"

#include "editing/wording.h"

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(ActionHandle)
};

} // namespace

ActionHandle angleHandle(ActionHandle handle, double initial, AngleEdit edit)
{
    handle.drag = [initial, edit = std::move(edit)](Draft& draft, const HandleDrag& drag) {
        const double angle = drag.angleFrom(initial, drag.swept);
        edit(draft, angle);
        return Wording::quantity(angle, Unit::Degrees);
    };
    return handle;
}

ActionHandle startHandle(Vec2 arm, double initial, AngleEdit edit)
{
    return angleHandle({"start", HandleStyle::Ring, arm, Messages::tr("Change start"),
                        Messages::tr("Drag round to change where it starts.")},
                       initial, std::move(edit));
}

ActionHandle endHandle(Vec2 arm, double initial, double sweep, AngleEdit edit)
{
    return angleHandle(
        {"end", sweep < 0 ? HandleStyle::Anticlockwise : HandleStyle::Clockwise, arm,
         Messages::tr("Change angle"),
         Messages::tr("Drag the end round to change the angle; it counts whole turns. Shift snaps to 15°.")},
        initial, std::move(edit));
}

ActionHandle sliderHandle(const QString& key, Vec2 arm, const QString& name, const QString& hint,
                          std::function<QString(Draft&, double, const HandleDrag&)> edit)
{
    if (arm == Vec2{})
        return {}; // It has no line to slide along, so it is not shown.
    return {key,
            HandleStyle::Diamond,
            arm,
            name,
            hint,
            [arm, edit = std::move(edit)](Draft& draft, const HandleDrag& drag) {
                return edit(draft, std::max(0.0, dot(arm + drag.offset, arm) / dot(arm, arm)), drag);
            }};
}

ActionHandle radiusHandle(Vec2 arm, double radius, std::function<void(Draft&, double)> edit)
{
    return sliderHandle(
        "radius", arm, Messages::tr("Change radius"), Messages::tr("Drag to change the radius."),
        [radius, edit = std::move(edit)](Draft& draft, double factor, const HandleDrag& drag) {
            const double dragged =
                std::copysign(std::max(1.0, drag.roundLength(std::abs(radius) * factor)), radius);
            edit(draft, dragged);
            return Wording::quantity(dragged, Unit::Pixels);
        });
}

} // namespace epicycle
