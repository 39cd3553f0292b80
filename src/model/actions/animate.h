#pragma once

#include "model/action_type.h"

namespace epicycle {

/// Keys on one property of its node, or of another of the node's actions.
struct Animate {
    static constexpr ActionType type{.key = "animate",
                                     .label = "Keys",
                                     .summary = "Keys on {property}",
                                     .changes = PosePart::None,
                                     .replays = true,
                                     .version = 2};

    enum class Mode : std::uint8_t { Set, Add, Multiply };
    static constexpr std::array<Choice, 3> modes{
        {{"set", "Set the value"}, {"add", "Add to it"}, {"multiply", "Multiply it"}}};

    std::string property;
    Keys keys;
    Mode mode = Mode::Set;

    bool operator==(const Animate&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&Animate::property,
                   {.key = "property", .label = "Property", .required = true, .isShown = false});
        fields.add(&Animate::mode, {.key = "mode", .label = "Mode", .choices = modes});
        fields.add(&Animate::keys, {.key = "keys", .label = "Keys", .required = true, .isShown = false});
    }

    /// What the value so far becomes, given that of the keys.
    static double combine(Mode mode, double soFar, double keyed)
    {
        if (mode == Mode::Set)
            return keyed;
        return mode == Mode::Add ? soFar + keyed : soFar * keyed;
    }
};

} // namespace epicycle
