#pragma once

#include "model/action_type.h"

namespace epicycle {

struct RotateBy {
    static constexpr ActionType type{.key = "rotateBy",
                                     .label = "Rotate by",
                                     .summary = "Rotate by {angle}",
                                     .changes = PosePart::Rotation,
                                     .hasTwoForms = true};

    double angle = 360;

    bool operator==(const RotateBy&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&RotateBy::angle, {.key = "angle",
                                      .label = "Angle",
                                      .unit = Unit::Degrees,
                                      .required = true,
                                      .help = "Clockwise. 720 is two turns."});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.rotation += context.progress() * angle;
    }
};

} // namespace epicycle
