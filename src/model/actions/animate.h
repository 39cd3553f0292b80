#pragma once

#include "model/action_type.h"

namespace epicycle {

/// Keys on one property of its node, or of another of the node's actions.
struct Animate {
    static constexpr ActionType type{.key = "animate",
                                     .label = QT_TRANSLATE_NOOP("Model", "Keys"),
                                     .summary = QT_TRANSLATE_NOOP("Model", "Keys on {property}"),
                                     .changes = PosePart::None,
                                     .replays = true,
                                     .version = 2};

    enum class Mode : std::uint8_t { Set, Add, Multiply };
    static constexpr std::array<Choice, 3> modes{{{"set", QT_TRANSLATE_NOOP("Model", "Set the value")},
                                                  {"add", QT_TRANSLATE_NOOP("Model", "Add to it")},
                                                  {"multiply", QT_TRANSLATE_NOOP("Model", "Multiply it")}}};

    std::string property;
    Keys keys;
    Mode mode = Mode::Set;

    bool operator==(const Animate&) const = default;

    static void describe(auto& fields)
    {
        fields.add(&Animate::property, {.key = "property",
                                        .label = QT_TRANSLATE_NOOP("Model", "Property"),
                                        .required = true,
                                        .isShown = false});
        fields.add(&Animate::mode,
                   {.key = "mode", .label = QT_TRANSLATE_NOOP("Model", "Mode"), .choices = modes});
        fields.add(
            &Animate::keys,
            {.key = "keys", .label = QT_TRANSLATE_NOOP("Model", "Keys"), .required = true, .isShown = false});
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
