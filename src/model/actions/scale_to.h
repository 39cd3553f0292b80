#pragma once

#include "model/action_type.h"

namespace epicycle {

struct ScaleTo {
    static constexpr ActionType type{.key = "scaleTo",
                                     .label = QT_TRANSLATE_NOOP("Model", "Scale to"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Scale to {scale}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "grows or shrinks"),
                                     .changes = PosePart::Scale,
                                     .replays = true};

    Vec2 scale{1.5, 1.5};

    bool operator==(const ScaleTo&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&ScaleTo::scale, {.key = "scale",
                                     .label = QT_TRANSLATE_NOOP("Model", "Scale"),
                                     .unit = Unit::Ratio,
                                     .required = true});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.scale = lerp(pose.scale, scale, context.progress());
    }
};

} // namespace epicycle
