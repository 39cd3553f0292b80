#pragma once

#include "model/properties/property.h"

namespace epicycle {

/// Makes one property differ from copy to copy of a ring.
struct Vary {
    enum class Form : std::uint8_t { To, Step, Values, Random, Hue };
    static constexpr std::array<Choice, 5> forms{{{"to", QT_TRANSLATE_NOOP("Model", "Ramp")},
                                                  {"step", QT_TRANSLATE_NOOP("Model", "Step")},
                                                  {"values", QT_TRANSLATE_NOOP("Model", "List")},
                                                  {"random", QT_TRANSLATE_NOOP("Model", "Random")},
                                                  {"hue", QT_TRANSLATE_NOOP("Model", "Round the hues")}}};
    static constexpr PropertyInfo seedInfo{
        .key = "seed",
        .label = QT_TRANSLATE_NOOP("Model", "Seed"),
        .range = {.min = 0, .max = 4'294'967'295},
        .help = QT_TRANSLATE_NOOP("Model", "Another number gives another scatter.")};

    std::string property;
    Form form = Form::To;
    std::vector<Value> values; ///< Just one, unless it is a list.
    Ease ease; ///< Of a ramp.
    double seed = 0;
    UnknownKeys unknown;

    bool operator==(const Vary&) const = default;

    std::string_view formKey() const { return forms.at(static_cast<std::size_t>(form)).key; }
    /// Whether a property of this kind can be varied in this way.
    static bool suits(Form form, Kind kind);
    /// The kind of its own values, given that of its property.
    Kind kindOfValues(Kind kind) const
    {
        return form == Form::Hue || kind == Kind::Integer ? Kind::Number : kind;
    }

    /// What a number, a vector or a colour becomes for one of a node's instances, in a ring of so many
    /// copies.
    Components apply(const Components& soFar, int instance, int copies) const;
};

} // namespace epicycle
