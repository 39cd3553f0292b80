#pragma once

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

/// The candidate that takes the fewest edits to reach, ignoring letter case.
std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates);

} // namespace epicycle
