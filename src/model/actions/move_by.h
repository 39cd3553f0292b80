#pragma once

#include "model/action_type.h"

namespace epicycle {

struct MoveBy {
    static constexpr ActionType type{.key = "moveBy",
                                     .label = QT_TRANSLATE_NOOP("Model", "Move by"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Move by {offset}"),
                                     .help = QT_TRANSLATE_NOOP("Model", "slides by an amount"),
                                     .hasTwoForms = true};

    Vec2 offset{100, 0};

    bool operator==(const MoveBy&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&MoveBy::offset, {.key = "offset",
                                     .label = QT_TRANSLATE_NOOP("Model", "Offset"),
                                     .unit = Unit::Pixels,
                                     .required = true});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.position += offset * context.progress();
    }
};

} // namespace epicycle
