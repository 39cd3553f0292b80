#pragma once

#include "model/action_type.h"

namespace epicycle {

struct FadeTo {
    static constexpr ActionType type{.key = "fadeTo",
                                     .label = "Fade to",
                                     .summary = "Fade to {opacity}",
                                     .changes = PosePart::Opacity,
                                     .replays = true};

    double opacity = 0;

    bool operator==(const FadeTo&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&FadeTo::opacity, {.key = "opacity",
                                      .label = "Opacity",
                                      .unit = Unit::Ratio,
                                      .required = true,
                                      .keyedRange = range::fraction});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.opacity = std::lerp(pose.opacity, opacity, context.progress());
    }
};

} // namespace epicycle
