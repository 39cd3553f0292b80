#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

// Text for files and messages. None of it depends on the locale.
namespace epicycle {

/// The shortest text that reads back as exactly this number.
std::string exactText(double number);

/// A number rounded for people to read, without trailing zeros.
std::string roundedText(double number, int decimals = 2);

/// A count with commas between thousands.
std::string countText(std::size_t count);

/// The whole of the text as a finite number.
std::optional<double> parseNumber(std::string_view text);

/// A user's text for a message: in quotes, on one line, and cut short if it is long.
std::string inQuotes(std::string_view text);

/// No more of a user's text than a problem needs, since a thousand problems may each hold a copy.
std::string clipped(std::string_view text);

/// Whether a byte of UTF-8 is part of the character before it.
constexpr bool continuesCharacter(char byte)
{
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80U;
}

constexpr char lowerCase(char c)
{
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Whether two of the file format's words differ in letter case at most.
constexpr bool isSameWord(std::string_view a, std::string_view b)
{
    return std::ranges::equal(a, b, [](char x, char y) { return x == y || lowerCase(x) == lowerCase(y); });
}

/// The candidate that takes the fewest edits to reach, ignoring letter case.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace epicycle
