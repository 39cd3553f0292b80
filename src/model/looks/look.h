#pragma once

#include "model/looks/shapes.h"

#include <array>

namespace epicycle {

using Shape = std::variant<shape::None, shape::Circle, shape::Rectangle, shape::Star, shape::SpikedBall,
                           shape::Arc, shape::Path, shape::Text, shape::Image>;

/// Which parts of an outline are stroked. The dashes begin where the trimmed part does.
struct StrokePattern {
    double dash = 0;
    std::optional<double> gap;
    double dashOffset = 0;
    double trimStart = 0;
    double trimEnd = 1;
    double trimOffset = 0;

    bool operator==(const StrokePattern&) const = default;

    double gapLength() const { return gap.value_or(dash); }
    bool isDashed() const { return dash > 0 && gapLength() > 0; }
    /// As shares of each line's length. What passes its end goes on from its start.
    double drawnFrom() const { return std::min(trimStart, trimEnd) + trimOffset; }
    double drawn() const { return std::abs(trimEnd - trimStart); }
    bool isWhole() const { return !isDashed() && drawn() == 1; }
};

/// A blurred copy of a look's silhouette, behind it. With an offset and a dark colour, it is a shadow.
struct Glow {
    double size = 0; ///< Twice the blur's standard deviation, as in CSS's shadows.
    Color color;
    Vec2 offset;

    bool operator==(const Glow&) const = default;
    bool isDrawn() const { return size > 0 || offset != Vec2{}; }
};

struct Look {
    enum class FillStyle : std::uint8_t { Solid, Radial, Linear };
    static constexpr std::array<Choice, 3> fillStyles{
        {{"solid", QT_TRANSLATE_NOOP("Model", "Solid")},
         {"radial", QT_TRANSLATE_NOOP("Model", "Radial gradient")},
         {"linear", QT_TRANSLATE_NOOP("Model", "Linear gradient"), 2}}};
    enum class Blend : std::uint8_t { Normal, Add, Screen };
    static constexpr std::array<Choice, 3> blends{{{"normal", QT_TRANSLATE_NOOP("Model", "Normal")},
                                                   {"add", QT_TRANSLATE_NOOP("Model", "Add")},
                                                   {"screen", QT_TRANSLATE_NOOP("Model", "Screen")}}};

    Shape shape;
    Color fill;
    FillStyle fillStyle = FillStyle::Solid;
    Color edgeFill{255, 255, 255, 0};
    Color stroke;
    double strokeWidth = 0;
    StrokePattern pattern;
    double gradientAngle = 90; ///< Clockwise from the right: the way from the fill to the edge's colour.
    Glow glow;
    Blend blend = Blend::Normal;
    UnknownKeys unknown;

    bool operator==(const Look&) const = default;

    const shape::Type& type() const;
    /// Whether it has a shape, but no size or no colour with which to show it.
    bool isBlank() const;
    const Properties<Look>& properties() const;

    template <class Type>
    const Type* as() const
    {
        return std::get_if<Type>(&shape);
    }
    template <class Type>
    Type* as()
    {
        return std::get_if<Type>(&shape);
    }

    /// A new look of each type.
    static const std::vector<Look>& prototypes();
    static std::optional<Look> ofType(std::string_view key) { return findByType(prototypes(), key); }
};

} // namespace epicycle
