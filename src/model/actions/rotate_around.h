#pragma once

#include "model/action_type.h"
#include "model/math/shortest_turn.h"

namespace epicycle {

/// What the By and To forms share.
struct RotateAround {
    Pivot pivot;
    double angle = 360;
    bool upright = false;

    bool operator==(const RotateAround&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&RotateAround::pivot, {.key = "pivot",
                                          .label = QT_TRANSLATE_NOOP("Model", "Pivot"),
                                          .unit = Unit::Pixels,
                                          .required = true});
        fields.add(&RotateAround::angle,
                   {.key = "angle",
                    .label = QT_TRANSLATE_NOOP("Model", "Angle"),
                    .unit = Unit::Degrees,
                    .required = true,
                    .help = QT_TRANSLATE_NOOP("Model", "Clockwise. 720 is two turns.")});
        fields.add(
            &RotateAround::upright,
            {.key = "upright",
             .label = QT_TRANSLATE_NOOP("Model", "Keep upright"),
             .help = QT_TRANSLATE_NOOP("Model", "Circle without turning, like a Ferris wheel's cabin.")});
    }

    /// A ring's copies are spread out even before they start to turn.
    void applyBeforeStart(Pose& pose, const ActionContext auto& context) const
    {
        if (context.lead() != 0)
            swing(pose, context, context.pivotAtStart(), 0);
    }

protected:
    void swing(Pose& pose, const ActionContext auto& context, Vec2 centre, double swept) const
    {
        const double total = swept + context.lead();
        pose.position = centre + turn(pose.position - context.pivotAtStart(), total);
        if (!upright)
            pose.rotation += total;
    }
};

struct RotateAroundBy : RotateAround {
    static constexpr ActionType type{.key = "rotateAroundBy",
                                     .label = QT_TRANSLATE_NOOP("Model", "Rotate around by"),
                                     .summary =
                                         QT_TRANSLATE_NOOP("Model", "Rotate around {pivot} by {angle}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "circles, as if on an arm"),
                                     .color = ClipColor::Blue,
                                     .hasTwoForms = true,
                                     .pivot = PivotKind::PointOrNode,
                                     .spreadsBeforeStart = true};

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        swing(pose, context, context.pivot(), context.progress() * angle);
    }
};

/// Circles until the node's own rotation, not its bearing from the pivot, is the angle.
struct RotateAroundTo : RotateAround {
    static constexpr ActionType type{.key = "rotateAroundTo",
                                     .label = QT_TRANSLATE_NOOP("Model", "Rotate around to"),
                                     .summary =
                                         QT_TRANSLATE_NOOP("Model", "Rotate around {pivot} to {angle}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "circles to one angle"),
                                     .color = ClipColor::Blue,
                                     .replays = true,
                                     .hasTwoForms = true,
                                     .pivot = PivotKind::PointOrNode,
                                     .spreadsBeforeStart = true};

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        const auto way = ShortestTurn::between(context.rotationAtStart(), angle);
        swing(pose, context, context.pivot(), context.progress() * way.sweep);
        if (!upright)
            pose.rotation -= way.droppedTurns;
    }
};

} // namespace epicycle
