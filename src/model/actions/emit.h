#pragma once

#include "model/action_type.h"
#include "model/properties/property.h"

namespace epicycle {

/// Each pass is one shot from the pivot, which is left behind.
struct Emit {
    static constexpr ActionType type{.key = "emit",
                                     .label = QT_TRANSLATE_NOOP("Model", "Emit"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Emit from {pivot}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "fires shots"),
                                     .color = ClipColor::Yellow,
                                     .replays = true,
                                     .pivot = PivotKind::PointOrNode,
                                     .setsPosition = true,
                                     .alwaysTakesLead = true,
                                     .looksBack = true,
                                     .emits = true,
                                     .canYoyo = false,
                                     .version = 2};

    Pivot pivot;
    double speed = 200;
    double direction = 0;
    double radius = 0;
    double acceleration = 0;
    double curl = 0;
    Vec2 gravity;
    bool aim = false;
    bool upright = false;
    double endScale = 1;
    double endOpacity = 1;

    bool operator==(const Emit&) const = default;

    static void describe(auto& fields)
    {
        constexpr std::string_view flight = QT_TRANSLATE_NOOP("Model", "Flight");
        constexpr std::string_view ending = QT_TRANSLATE_NOOP("Model", "At the end of a shot");
        fields.add(&Emit::pivot, {.key = "pivot",
                                  .label = QT_TRANSLATE_NOOP("Model", "Source"),
                                  .unit = Unit::Pixels,
                                  .required = true});
        fields.add(&Emit::speed, {.key = "speed",
                                  .label = QT_TRANSLATE_NOOP("Model", "Speed"),
                                  .unit = Unit::PixelsPerSecond,
                                  .required = true});
        fields.add(&Emit::direction, {.key = "direction",
                                      .label = QT_TRANSLATE_NOOP("Model", "Direction"),
                                      .unit = Unit::Degrees,
                                      .help = QT_TRANSLATE_NOOP(
                                          "Model", "Clockwise from the right. Its keys sweep the stream.")});
        fields.add(&Emit::radius,
                   {.key = "radius",
                    .label = QT_TRANSLATE_NOOP("Model", "Muzzle"),
                    .unit = Unit::Pixels,
                    .help = QT_TRANSLATE_NOOP("Model", "How far from the source a shot begins."),
                    .group = flight});
        fields.add(&Emit::acceleration, {.key = "acceleration",
                                         .label = QT_TRANSLATE_NOOP("Model", "Acceleration"),
                                         .unit = Unit::PixelsPerSecondSquared,
                                         .group = flight});
        fields.add(&Emit::curl,
                   {.key = "curl",
                    .label = QT_TRANSLATE_NOOP("Model", "Curl"),
                    .unit = Unit::DegreesPerSecond,
                    .help = QT_TRANSLATE_NOOP("Model", "Bends each shot round where it was fired."),
                    .group = flight});
        fields.add(&Emit::gravity, {.key = "gravity",
                                    .label = QT_TRANSLATE_NOOP("Model", "Gravity"),
                                    .unit = Unit::PixelsPerSecondSquared,
                                    .help = QT_TRANSLATE_NOOP("Model", "A negative y pulls down."),
                                    .group = flight});
        fields.add(&Emit::aim, {.key = "aim",
                                .label = QT_TRANSLATE_NOOP("Model", "Aim"),
                                .help = QT_TRANSLATE_NOOP("Model", "Shots go the way that the source faces."),
                                .group = flight});
        fields.add(&Emit::upright, {.key = "upright",
                                    .label = QT_TRANSLATE_NOOP("Model", "Keep upright"),
                                    .help = QT_TRANSLATE_NOOP("Model", "Do not point along the flight."),
                                    .group = flight});
        fields.add(&Emit::endScale, {.key = "endScale",
                                     .label = QT_TRANSLATE_NOOP("Model", "End size"),
                                     .unit = Unit::Ratio,
                                     .range = range::notNegative,
                                     .group = ending});
        fields.add(&Emit::endOpacity, {.key = "endOpacity",
                                       .label = QT_TRANSLATE_NOOP("Model", "End opacity"),
                                       .unit = Unit::Ratio,
                                       .range = range::fraction,
                                       .group = ending});
    }

    /// Where a shot was fired, and the way in which it set off.
    struct Muzzle {
        Vec2 position;
        double direction = 0;
    };

    /// `source` is the pivot's space at that time.
    Muzzle muzzleAt(const Affine& source, double lead) const
    {
        return {source.origin, direction + lead + (aim ? bearing(source.xAxis) : 0)};
    }

    /// Whether its shots fly straight out for so long, and never turn back.
    bool fliesOutward(double seconds) const
    {
        return curl == 0 && gravity == Vec2{} && speed > 0 && speed + acceleration * seconds >= 0;
    }

    /// Where a shot is after so many seconds, and the bearing of its flight there. Knowing that it flies
    /// outward lets a loop over this be vectorised.
    template <bool FliesOutward = false>
    std::pair<Vec2, double> shotAfter(const Muzzle& muzzle, double age) const
    {
        const double angle = muzzle.direction + curl * age;
        const double distance = radius + (speed + acceleration * age / 2) * age;
        const Vec2 outward = epicycle::direction(angle);
        const Vec2 fall = gravity * age;
        const Vec2 velocity{speed + acceleration * age + dot(outward, fall),
                            cross(outward, fall) - distance * toRadians(curl)};
        const bool isOutward =
            FliesOutward || (velocity.y == 0 && velocity.x > 0) || dot(velocity, velocity) < 1e-12;
        return {muzzle.position + outward * distance + fall * (age / 2),
                angle + (isOutward ? 0 : bearing(velocity))};
    }

    template <bool FliesOutward = false>
    void fly(Pose& pose, const Muzzle& muzzle, double progress, double lifetime) const
    {
        const auto [position, heading] = shotAfter<FliesOutward>(muzzle, progress * lifetime);
        pose.position = position;
        pose.rotation += upright ? 0 : heading;
        pose.scale = pose.scale * (1 + (endScale - 1) * progress);
        pose.opacity *= 1 + (endOpacity - 1) * progress;
        pose.depth = 0;
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        if (const auto muzzle = context.muzzle(*this))
            fly(pose, *muzzle, context.progress(), context.timing().duration);
    }
};

} // namespace epicycle
