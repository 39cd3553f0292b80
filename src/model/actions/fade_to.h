#pragma once

#include "model/action_type.h"

namespace epicycle {

struct FadeTo {
    static constexpr ActionType type{.key = "fadeTo",
                                     .label = QT_TRANSLATE_NOOP("Model", "Fade to"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Fade to {opacity}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "fades in or out"),
                                     .changes = PosePart::Opacity,
                                     .replays = true};

    double opacity = 0;

    bool operator==(const FadeTo&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&FadeTo::opacity, {.key = "opacity",
                                      .label = QT_TRANSLATE_NOOP("Model", "Opacity"),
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
