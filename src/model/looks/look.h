#pragma once

#include "model/looks/shapes.h"

#include <array>

namespace epicycle {

using Shape = std::variant<shape::None, shape::Circle, shape::Rectangle, shape::Star, shape::SpikedBall,
                           shape::Arc, shape::Text, shape::Image>;

struct Look {
    enum class FillStyle : std::uint8_t { Solid, Radial };
    static constexpr std::array<Choice, 2> fillStyles{{{"solid", "Solid"}, {"radial", "Radial gradient"}}};

    Shape shape;
    Color fill;
    FillStyle fillStyle = FillStyle::Solid;
    Color edgeFill{255, 255, 255, 0};
    Color stroke;
    double strokeWidth = 0;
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
