#pragma once

#include "model/action_type.h"
#include "model/properties/property.h"

namespace epicycle {

/// Lets the node go from whatever was carrying it, at the velocity that it had.
struct Release {
    static constexpr ActionType type{.key = "release",
                                     .label = QT_TRANSLATE_NOOP("Model", "Release"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Release"),
                                     .help = QT_TRANSLATE_NOOP("Model", "lets go, and flies on"),
                                     .letsGo = true,
                                     .canRepeat = false,
                                     .canYoyo = false,
                                     .version = 2};

    std::optional<double> speed;
    double direction = 0;
    Vec2 gravity;

    bool operator==(const Release&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&Release::speed,
                   {.key = "speed",
                    .label = QT_TRANSLATE_NOOP("Model", "Speed"),
                    .unit = Unit::PixelsPerSecond,
                    .help = QT_TRANSLATE_NOOP("Model", "Leave it empty to keep the speed that it had.")});
        fields.add(&Release::direction,
                   {.key = "direction",
                    .label = QT_TRANSLATE_NOOP("Model", "Direction"),
                    .unit = Unit::Degrees,
                    .help = QT_TRANSLATE_NOOP("Model", "Clockwise from the way that it was going.")});
        fields.add(&Release::gravity, {.key = "gravity",
                                       .label = QT_TRANSLATE_NOOP("Model", "Gravity"),
                                       .unit = Unit::PixelsPerSecondSquared,
                                       .help = QT_TRANSLATE_NOOP("Model", "A negative y pulls down.")});
    }

    /// All that is fixed at the moment of letting go.
    struct Flight {
        double start = 0;
        Pose from;
        Vec2 velocity;
        Vec2 gravity;

        Vec2 positionAfter(double seconds) const
        {
            return from.position + velocity * seconds + gravity * (seconds * seconds / 2);
        }
    };

    static constexpr double leastSpeed = 1e-6;

    Flight flightFrom(double start, const Pose& pose, Vec2 velocity) const
    {
        if (speed)
            velocity = (length(velocity) < leastSpeed ? Vec2{1, 0} : velocity / length(velocity)) * *speed;
        return {start, pose, turn(velocity, direction), gravity};
    }

    static void apply(Pose& pose, const ActionContext auto& context)
    {
        const Flight& flight = context.flight();
        if (!hasReached(context.time(), flight.start))
            return;
        pose.position = flight.positionAfter(context.progress() * context.timing().duration);
        pose.rotation = flight.from.rotation;
        pose.facing = flight.from.facing;
        pose.depth = flight.from.depth;
    }
};

} // namespace epicycle
