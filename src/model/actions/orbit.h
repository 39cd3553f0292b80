#pragma once

#include "model/action_type.h"
#include "model/math/ellipse.h"

#include <array>

namespace epicycle {

/// Places the node on an ellipse about the pivot, wherever it was before.
struct Orbit {
    static constexpr ActionType type{.key = "orbit",
                                     .label = QT_TRANSLATE_NOOP("Model", "Orbit"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Orbit {pivot} by {angle}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "an ellipse, tilt or spiral"),
                                     .color = ClipColor::Green,
                                     .pivot = PivotKind::PointOrNode,
                                     .setsPosition = true,
                                     .alwaysTakesLead = true,
                                     .hasDepth = true};

    enum class Pace : std::uint8_t { Kepler, EvenSpeed, EvenAngle };
    enum class Facing : std::uint8_t { Unchanged, Outward, Inward, Path };

    static constexpr std::array<Choice, 3> paces{{{"kepler", QT_TRANSLATE_NOOP("Model", "Kepler")},
                                                  {"evenSpeed", QT_TRANSLATE_NOOP("Model", "Even speed")},
                                                  {"evenAngle", QT_TRANSLATE_NOOP("Model", "Even angle")}}};
    static constexpr std::array<Choice, 4> facings{{{"unchanged", QT_TRANSLATE_NOOP("Model", "Unchanged")},
                                                    {"outward", QT_TRANSLATE_NOOP("Model", "Outward")},
                                                    {"inward", QT_TRANSLATE_NOOP("Model", "Inward")},
                                                    {"path", QT_TRANSLATE_NOOP("Model", "Along the path")}}};

    Pivot pivot;
    double radius = 100; ///< The semi-major axis.
    std::optional<double> endRadius;
    double angle = 360;
    double phase = 0;
    double eccentricity = 0;
    double tilt = 0;
    double axis = 0;
    Pace pace = Pace::Kepler;
    Facing facing = Facing::Unchanged;
    double farScale = 1;
    double farOpacity = 1;

    bool operator==(const Orbit&) const = default;

    static void describe(auto& fields)
    {
        constexpr std::string_view ellipse = QT_TRANSLATE_NOOP("Model", "Ellipse and spiral");
        constexpr std::string_view depth = QT_TRANSLATE_NOOP("Model", "Far side");
        const auto isTilted = [](const Orbit& orbit) { return orbit.isTilted(); };
        fields.add(&Orbit::pivot, {.key = "pivot",
                                   .label = QT_TRANSLATE_NOOP("Model", "Pivot"),
                                   .unit = Unit::Pixels,
                                   .required = true});
        fields.add(&Orbit::radius, {.key = "radius",
                                    .label = QT_TRANSLATE_NOOP("Model", "Radius"),
                                    .unit = Unit::Pixels,
                                    .required = true,
                                    .help = QT_TRANSLATE_NOOP("Model", "Half the ellipse's longest width.")});
        fields.add(&Orbit::endRadius,
                   {.key = "endRadius",
                    .label = QT_TRANSLATE_NOOP("Model", "End radius"),
                    .unit = Unit::Pixels,
                    .help = QT_TRANSLATE_NOOP("Model", "Makes a spiral. Leave it empty to keep the radius."),
                    .follows = "radius",
                    .group = ellipse});
        fields.add(&Orbit::angle, {.key = "angle",
                                   .label = QT_TRANSLATE_NOOP("Model", "Angle"),
                                   .unit = Unit::Degrees,
                                   .required = true,
                                   .help = QT_TRANSLATE_NOOP("Model", "Clockwise. 720 is two turns.")});
        fields.add(&Orbit::phase,
                   {.key = "phase",
                    .label = QT_TRANSLATE_NOOP("Model", "Phase"),
                    .unit = Unit::Degrees,
                    .help = QT_TRANSLATE_NOOP("Model", "Where it starts, clockwise from the long axis.")});
        fields.add(&Orbit::eccentricity,
                   {.key = "eccentricity",
                    .label = QT_TRANSLATE_NOOP("Model", "Eccentricity"),
                    .range = {.min = 0, .max = 1, .excludesMax = true},
                    .help = QT_TRANSLATE_NOOP("Model", "0 is a circle; near 1 is a comet's path."),
                    .group = ellipse});
        fields.add(
            &Orbit::tilt,
            {.key = "tilt",
             .label = QT_TRANSLATE_NOOP("Model", "Tilt"),
             .unit = Unit::Degrees,
             .help = QT_TRANSLATE_NOOP(
                 "Model", "Leans the orbit back, so the body passes behind its pivot. 90 is edge on.")});
        fields.add(&Orbit::axis, {.key = "axis",
                                  .label = QT_TRANSLATE_NOOP("Model", "Axis"),
                                  .unit = Unit::Degrees,
                                  .help = QT_TRANSLATE_NOOP("Model", "Turns the whole ellipse clockwise."),
                                  .group = ellipse});
        fields.add(&Orbit::pace,
                   {.key = "pace",
                    .label = QT_TRANSLATE_NOOP("Model", "Pace"),
                    .choices = paces,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Kepler hurries past the pivot. Even angle puts the pivot at the centre."),
                    .group = ellipse});
        fields.add(&Orbit::facing,
                   {.key = "facing",
                    .label = QT_TRANSLATE_NOOP("Model", "Facing"),
                    .choices = facings,
                    .help = QT_TRANSLATE_NOOP("Model", "Where the node's right side points.")});
        fields.add(&Orbit::farScale,
                   {.key = "farScale",
                    .label = QT_TRANSLATE_NOOP("Model", "Far size"),
                    .unit = Unit::Ratio,
                    .range = range::notNegative,
                    .help = QT_TRANSLATE_NOOP("Model", "The size at the far side."),
                    .group = depth},
                   isTilted);
        fields.add(&Orbit::farOpacity,
                   {.key = "farOpacity",
                    .label = QT_TRANSLATE_NOOP("Model", "Far opacity"),
                    .unit = Unit::Ratio,
                    .range = range::fraction,
                    .help = QT_TRANSLATE_NOOP("Model", "The opacity at the far side."),
                    .group = depth},
                   isTilted);
    }

    bool isTilted() const { return direction(tilt).y != 0; }
    double radiusAt(double progress) const { return std::lerp(radius, endRadius.value_or(radius), progress); }

    /// These three are for a radius of 1.
    double minorAxis() const { return std::sqrt(1 - eccentricity * eccentricity); }
    double minorAxisOnStage() const { return minorAxis() * direction(tilt).x; }
    double pivotFromCentre() const { return pace == Pace::EvenAngle ? 0 : eccentricity; }

    bool isMildKepler() const
    {
        return pace == Pace::Kepler && eccentricity <= ellipse::mostMildEccentricity;
    }
    double mildKeplerAnomalyAt(double swept) const
    {
        return swept + toDegrees(ellipse::mildKeplerLead(toRadians(swept), eccentricity));
    }

    /// The eccentric anomaly, in degrees, reached after an even sweep of so many degrees.
    double anomalyAt(double swept) const
    {
        if (pace == Pace::EvenSpeed)
            return toDegrees(ellipse::evenSpeedAnomaly(toRadians(swept), minorAxisOnStage()));
        if (eccentricity == 0)
            return swept;
        if (isMildKepler())
            return mildKeplerAnomalyAt(swept);
        return toDegrees(pace == Pace::Kepler ? ellipse::keplerAnomaly(toRadians(swept), eccentricity)
                                              : ellipse::evenAngleAnomaly(toRadians(swept), minorAxis()));
    }

    /// The inverse of anomalyAt.
    double sweptAt(double anomaly) const
    {
        const double e = toRadians(anomaly);
        if (pace == Pace::Kepler)
            return anomaly - toDegrees(eccentricity * std::sin(e));
        return toDegrees(pace == Pace::EvenSpeed ? ellipse::evenSpeedAngle(e, minorAxisOnStage())
                                                 : ellipse::evenAngleAnomaly(e, 1 / minorAxis()));
    }

    /// From the pivot to the body at an eccentric anomaly, for a radius of 1.
    Vec2 armAt(double anomaly) const
    {
        const Vec2 onCircle = direction(anomaly);
        return turn({onCircle.x - pivotFromCentre(), onCircle.y * minorAxisOnStage()}, axis);
    }

    double sweptBy(const ActionContext auto& context) const
    {
        return phase + context.lead() + context.progress() * angle;
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        placeAt(anomalyAt(sweptBy(context)), pose, context);
    }

    void placeAt(double anomaly, Pose& pose, const ActionContext auto& context) const
    {
        const double size = radiusAt(context.progress());
        pose.position = context.pivot() + armAt(anomaly) * size;
        pose.depth = 0;
        if (facing != Facing::Unchanged)
            pose.face(heading(anomaly, size));
        if (!isTilted())
            return;
        pose.depth = size * minorAxis() * direction(anomaly).y * direction(tilt).y;
        (context.isDepthReplaced() ? FarSide{} : farSideAt(anomaly, size)).apply(pose);
    }

    FarSide farSideAfter(double progress, double lead) const
    {
        return isTilted() ? farSideAt(anomalyAt(phase + lead + progress * angle), radiusAt(progress))
                          : FarSide{};
    }

private:
    FarSide farSideAt(double anomaly, double size) const
    {
        const double farness = (1 - direction(anomaly).y * std::copysign(1, direction(tilt).y * size)) / 2;
        return {std::lerp(1.0, farScale, farness), std::lerp(1.0, farOpacity, farness)};
    }

    double heading(double anomaly, double size) const
    {
        Vec2 way = armAt(anomaly) * (size < 0 ? -1 : 1);
        if (facing == Facing::Inward)
            way = -way;
        if (facing == Facing::Path)
            way = velocity(anomaly, size);
        // The bearing wraps, so the whole turns come from the anomaly, which does not.
        const double sense = minorAxisOnStage() < 0 ? -1 : 1;
        const double quarter = facing == Facing::Path ? std::copysign(90, angle) : 0;
        const double half = (facing == Facing::Inward) != (size < 0) ? 180 : 0;
        return unwrapNear(bearing(way), axis + sense * (anomaly + quarter) + half);
    }

    Vec2 velocity(double anomaly, double size) const
    {
        constexpr double step = 1e-4; // Of progress, scaled to keep the sweep small.
        const double delta = step / std::max(1.0, std::abs(angle));
        const double swept = sweptAt(anomaly);
        const double growth = (radiusAt(1) - radius) * delta;
        return armAt(anomalyAt(swept + angle * delta)) * (size + growth)
               - armAt(anomalyAt(swept - angle * delta)) * (size - growth);
    }
};

} // namespace epicycle
