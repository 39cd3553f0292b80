#pragma once

#include "model/action_type.h"

namespace epicycle {

struct MoveTo {
    static constexpr ActionType type{.key = "moveTo",
                                     .label = QT_TRANSLATE_NOOP("Model", "Move to"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Move to {position}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "slides to a place"),
                                     .replays = true,
                                     .hasTwoForms = true};

    Vec2 position;

    bool operator==(const MoveTo&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&MoveTo::position, {.key = "position",
                                       .label = QT_TRANSLATE_NOOP("Model", "Position"),
                                       .unit = Unit::Pixels,
                                       .required = true});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.position = lerp(pose.position, position, context.progress());
    }
};

} // namespace epicycle
