#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace epicycle {

struct Color {
    std::uint8_t red = 255;
    std::uint8_t green = 255;
    std::uint8_t blue = 255;
    std::uint8_t alpha = 255;

    auto operator<=>(const Color&) const = default;

    /// Reads #rrggbb or #rrggbbaa: CSS's order, not Qt's.
    static std::optional<Color> parse(std::string_view text);
    std::string text() const;
};

} // namespace epicycle
