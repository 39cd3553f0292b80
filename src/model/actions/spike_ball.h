#pragma once

#include "model/action_type.h"

namespace epicycle {

/// Sonic Robo Blast 2's A_RotateSpikeBall, which the game calls once a tic.
struct SpikeBall {
    static constexpr ActionType type{.key = "spikeBall",
                                     .label = QT_TRANSLATE_NOOP("Model", "Spike ball"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Spike ball · {speed}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "circles just as in SRB2"),
                                     .color = ClipColor::Orange,
                                     .pivot = PivotKind::NodeOnly,
                                     .setsPosition = true,
                                     .looksBack = true,
                                     .runsOnTics = true};

    Speed speed;
    NodeId target;
    NodeId tracer;
    int var1 = 0;
    bool lag = true;
    bool smooth = false;

    bool operator==(const SpikeBall&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&SpikeBall::speed,
                   {.key = "speed",
                    .label = QT_TRANSLATE_NOOP("Model", "Speed"),
                    .required = true,
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "As in the game, such as 10*FRACUNIT. It sets the radius too.")});
        fields.add(&SpikeBall::target, {.key = "target",
                                        .label = QT_TRANSLATE_NOOP("Model", "Target"),
                                        .kind = Kind::Node,
                                        .help = QT_TRANSLATE_NOOP("Model", "The centre while var1 is 0.")});
        fields.add(&SpikeBall::tracer,
                   {.key = "tracer",
                    .label = QT_TRANSLATE_NOOP("Model", "Tracer"),
                    .kind = Kind::Node,
                    .help = QT_TRANSLATE_NOOP("Model", "The centre while var1 is not 0.")});
        fields.add(&SpikeBall::var1,
                   {.key = "var1",
                    .label = QT_TRANSLATE_NOOP("Model", "var1"),
                    .help = QT_TRANSLATE_NOOP("Model", "0 circles the target; any other, the tracer.")});
        fields.add(&SpikeBall::lag,
                   {.key = "lag",
                    .label = QT_TRANSLATE_NOOP("Model", "Lag a tic"),
                    .help = QT_TRANSLATE_NOOP(
                        "Model", "Follow where the centre was a tic ago, as when the ball thinks first.")});
        fields.add(&SpikeBall::smooth,
                   {.key = "smooth",
                    .label = QT_TRANSLATE_NOOP("Model", "Smooth"),
                    .help = QT_TRANSLATE_NOOP("Model", "Glide between the game's 35 tics a second.")});
    }

    /// Empty when the game would remove the object.
    const NodeId& centre() const { return var1 == 0 ? target : tracer; }
    NodeId& centre() { return var1 == 0 ? target : tracer; }

    static double timeOfCall(const Timing& timing, double call)
    {
        return timing.start + (call - 1) / srb2::ticsPerSecond;
    }

    /// How many calls the game has made by a time from the start on.
    static double callsMade(const Timing& timing, double time)
    {
        return std::min(std::floor(srb2::ticsPerSecond * (time - timing.start + timeTolerance)) + 1,
                        callsInAll(timing));
    }

    /// What the game works from in a call.
    struct Wheel {
        srb2::Angle start = 0;
        srb2::Angle step = 0;
        srb2::Fixed radius = 0;
    };

    Wheel wheelFor(const Pose& incoming, double lead) const
    {
        using namespace srb2;
        return {angleOfRotation(incoming.rotation + lead), angleOfFixedDegrees(speed.fixed),
                multiply(wrap(std::int64_t{radiusPerSpeed} * speed.fixed), toFixed(incoming.scale.x))};
    }

    bool spins() const { return !centre().empty() && speed.fixed != 0; }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        if (spins())
            spin(pose, context,
                 [&](double time) { return wheelFor(context.incomingAt(time), context.lead()); });
    }

    void spin(Pose& pose, const ActionContext auto& context, const auto& wheelAt) const
    {
        const Timing& timing = context.timing();
        const double calls = callsMade(timing, context.time());
        Spot spot = afterCall(calls, context, wheelAt);
        const double sinceCall = context.time() - timeOfCall(timing, calls);
        if (smooth && calls < callsInAll(timing) && sinceCall > timeTolerance) {
            const Spot next = afterCall(calls + 1, context, wheelAt);
            const double u = sinceCall * srb2::ticsPerSecond;
            spot = {lerp(spot.position, next.position, u),
                    spot.rotation + u * std::remainder(next.rotation - spot.rotation, 360)};
        }
        if (!hasReached(timing.end(), context.time())) {
            const Pose atEnd = context.incomingAt(timing.end());
            spot = {spot.position + pose.position - atEnd.position,
                    spot.rotation + pose.rotation - atEnd.rotation};
        }
        pose.position = spot.position;
        pose.rotation = spot.rotation;
    }

private:
    struct Spot {
        Vec2 position;
        double rotation = 0;
    };

    static double callsInAll(const Timing& timing)
    {
        return std::max(1.0, std::ceil(srb2::ticsPerSecond * (timing.end() - timing.start - timeTolerance)));
    }

    Spot afterCall(double call, const ActionContext auto& context, const auto& wheelAt) const
    {
        using namespace srb2;
        const Wheel wheel = wheelAt(timeOfCall(context.timing(), call));
        const Angle angle =
            wheel.start + static_cast<Angle>(static_cast<std::int64_t>(std::min(call, 0x1p62))) * wheel.step;
        const Vec2 arm{static_cast<double>(multiply(cosine(angle), wheel.radius)),
                       static_cast<double>(multiply(sine(angle), wheel.radius))};
        return {context.pivotAt(timeOfCall(context.timing(), lag ? call - 1 : call)) + arm / fracUnit,
                rotationOfAngle(angle)};
    }
};

} // namespace epicycle
