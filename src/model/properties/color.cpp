#include "model/properties/color.h"

#include <array>
#include <charconv>

namespace epicycle {

std::optional<Color> Color::parse(std::string_view text)
{
    if ((text.size() != 7 && text.size() != 9) || text.front() != '#')
        return std::nullopt;
    std::array<std::uint8_t, 4> channels{0, 0, 0, 255};
    for (std::size_t i = 0; i < text.size() / 2; ++i) {
        const char* const digits = &text[1 + 2 * i];
        if (std::from_chars(digits, digits + 2, channels[i], 16).ptr != digits + 2)
            return std::nullopt;
    }
    return Color{channels[0], channels[1], channels[2], channels[3]};
}

std::string Color::text() const
{
    constexpr std::string_view digits = "0123456789abcdef";
    std::string result = "#";
    for (const std::uint8_t channel : {red, green, blue, alpha})
        result += {digits[channel / 16], digits[channel % 16]};
    return alpha == 255 ? result.substr(0, 7) : result;
}

} // namespace epicycle
