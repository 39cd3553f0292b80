#pragma once

#include "model/action_type.h"

namespace epicycle {

struct RotateBy {
    static constexpr ActionType type{.key = "rotateBy",
                                     .label = QT_TRANSLATE_NOOP("Model", "Rotate by"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Rotate by {angle}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "spins where it stands"),
                                     .changes = PosePart::Rotation,
                                     .hasTwoForms = true};

    double angle = 360;

    bool operator==(const RotateBy&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&RotateBy::angle, {.key = "angle",
                                      .label = QT_TRANSLATE_NOOP("Model", "Angle"),
                                      .unit = Unit::Degrees,
                                      .required = true,
                                      .help = QT_TRANSLATE_NOOP("Model", "Clockwise. 720 is two turns.")});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.rotation += context.progress() * angle;
    }
};

} // namespace epicycle
