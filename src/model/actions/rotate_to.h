#pragma once

#include "model/action_type.h"
#include "model/math/shortest_turn.h"

namespace epicycle {

struct RotateTo {
    static constexpr ActionType type{.key = "rotateTo",
                                     .label = QT_TRANSLATE_NOOP("Model", "Rotate to"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Rotate to {angle}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "turns to face one way"),
                                     .changes = PosePart::Rotation,
                                     .replays = true,
                                     .hasTwoForms = true};

    double angle = 90;

    bool operator==(const RotateTo&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&RotateTo::angle,
                   {.key = "angle",
                    .label = QT_TRANSLATE_NOOP("Model", "Angle"),
                    .unit = Unit::Degrees,
                    .required = true,
                    .help = QT_TRANSLATE_NOOP("Model", "Clockwise, reached the shorter way.")});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        const double from = context.rotationAtStart();
        const auto way = ShortestTurn::between(from, angle);
        pose.rotation = std::lerp(pose.rotation, from + way.sweep, context.progress()) - way.droppedTurns;
    }
};

} // namespace epicycle
