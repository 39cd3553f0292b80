#pragma once

#include "model/action_type.h"

namespace epicycle {

struct MoveBy {
    static constexpr ActionType type{
        .key = "moveBy", .label = "Move by", .summary = "Move by {offset}", .hasTwoForms = true};

    Vec2 offset{100, 0};

    bool operator==(const MoveBy&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&MoveBy::offset,
                   {.key = "offset", .label = "Offset", .unit = Unit::Pixels, .required = true});
    }

    void apply(Pose& pose, const ActionContext auto& context) const
    {
        pose.position += offset * context.progress();
    }
};

} // namespace epicycle
