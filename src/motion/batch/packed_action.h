#pragma once

#include "motion/placement.h"
#include "motion/scene.h"

// An instance with one action, as small flat records. Each kind of motion rebuilds its action from its record
// and calls that action's own formula, and the compiler strips the rest away.
namespace epicycle::batch {

struct PackedTiming {
    double delay, start, duration, repeat, yoyo;

    static PackedTiming of(const Instance& instance, const Step& step)
    {
        const Timing& timing = step.action->timing;
        return {instance.delay + step.wait, timing.start, timing.duration, timing.repeat,
                timing.yoyo ? 1.0 : 0.0};
    }

    Timing timing() const { return {start, duration, repeat, yoyo != 0}; }
    bool isRunningAt(double time) const
    {
        return time - delay >= start && !hasReached(time - delay, timing().end());
    }
};

struct Body {
    double x, y, rotation, scaleX, scaleY, opacity;
    double lead, startPivotX, startPivotY;
    double pivotX, pivotY; ///< Zero for a node, whose position is added once it is known.

    static Body of(const Instance& instance, const Step& step)
    {
        const Pose& rest = instance.rest;
        const Vec2 pivot = step.pivot == noIndex ? step.pivotAtStart : Vec2{};
        return {rest.position.x,     rest.position.y, rest.rotation, rest.scale.x,
                rest.scale.y,        rest.opacity,    step.lead,     step.pivotAtStart.x,
                step.pivotAtStart.y, pivot.x,         pivot.y};
    }

    Pose rest() const { return {{x, y}, rotation, {scaleX, scaleY}, opacity}; }
};

/// An ActionContext for while the action runs.
struct Context {
    const Body& body;
    const Timing& timingOfAction;
    const Pose& rest;
    double clock;
    double easedProgress;

    double time() const { return clock; }
    const Timing& timing() const { return timingOfAction; }
    double progress() const { return easedProgress; }
    double lead() const { return body.lead; }
    Vec2 pivot() const { return {body.pivotX, body.pivotY}; }
    Vec2 pivotAtStart() const { return {body.startPivotX, body.startPivotY}; }
    Vec2 pivotAt(double /*time*/) const { return pivot(); }
    double rotationAtStart() const { return rest.rotation; }
    static bool isDepthReplaced() { return false; }
    Pose incomingAt(double /*time*/) const { return rest; }
};

/// In the parent's space.
Placement placementBy(const auto& motion, const ActionContext auto& context)
{
    Pose pose = context.rest;
    motion.apply(pose, context);
    pose.clampOpacity();
    return Placement::of(pose);
}

struct PackedRotateAround {
    double angle, upright;
    static constexpr auto keys = std::to_array<std::string_view>({"angle"});

    static std::optional<PackedRotateAround> of(const Effect& effect)
    {
        const auto* swing = std::get_if<RotateAroundBy>(&effect);
        return swing ? std::optional(PackedRotateAround{swing->angle, swing->upright ? 1.0 : 0.0})
                     : std::nullopt;
    }

    void apply(Pose& pose, const Context& context) const
    {
        RotateAroundBy{{.angle = angle, .upright = upright != 0}}.apply(pose, context);
    }
};

/// A circle has no equation to solve, and so takes a third of the time.
template <bool IsCircle>
struct PackedOrbit {
    double radius, angle, phase, tilt, axis, farScale, farOpacity, eccentricity, endRadius, isSpiral;
    static constexpr auto keys = std::to_array<std::string_view>(
        {"radius", "angle", "phase", "tilt", "axis", "farScale", "farOpacity"});

    static std::optional<PackedOrbit> of(const Effect& effect)
    {
        const auto* o = std::get_if<Orbit>(&effect);
        if (!o || !o->isMildKepler() || (o->eccentricity == 0) != IsCircle
            || o->facing != Orbit::Facing::Unchanged)
            return std::nullopt;
        return PackedOrbit{o->radius,
                           o->angle,
                           o->phase,
                           o->tilt,
                           o->axis,
                           o->farScale,
                           o->farOpacity,
                           o->eccentricity,
                           o->endRadius.value_or(0),
                           o->endRadius ? 1.0 : 0.0};
    }

    void apply(Pose& pose, const Context& context) const
    {
        const Orbit orbit{.radius = radius,
                          .endRadius = isSpiral != 0 ? endRadius : radius,
                          .angle = angle,
                          .phase = phase,
                          .eccentricity = IsCircle ? 0 : eccentricity,
                          .tilt = tilt,
                          .axis = axis,
                          .farScale = farScale,
                          .farOpacity = farOpacity};
        const double swept = orbit.sweptBy(context);
        orbit.placeAt(IsCircle ? swept : orbit.mildKeplerAnomalyAt(swept), pose, context);
    }
};

using CircleOrbit = PackedOrbit<true>;
using MildOrbit = PackedOrbit<false>;

struct Spin {
    SpikeBall::Wheel wheel;
    bool lag, smooth;

    static std::optional<Spin> of(const Instance& instance, const Step& step)
    {
        const auto* ball = step.action->as<SpikeBall>();
        if (!ball || !ball->spins())
            return std::nullopt;
        return Spin{ball->wheelFor(instance.rest, step.lead), ball->lag, ball->smooth};
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        SpikeBall{.lag = lag, .smooth = smooth}.spin(pose, context,
                                                     [this](double /*time*/) { return wheel; });
    }
};

} // namespace epicycle::batch
