#include "model/text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <numeric>
#include <sstream>
#include <vector>

namespace epicycle {
namespace {

constexpr std::size_t longestQuote = 80;

std::size_t editDistance(std::string_view a, std::string_view b)
{
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t i = 0; i < b.size(); ++i) {
            const std::size_t replaced = diagonal + (lowerCase(letter) == lowerCase(b[i]) ? 0 : 1);
            diagonal = row[i + 1];
            row[i + 1] = std::min({replaced, row[i] + 1, diagonal + 1});
        }
    }
    return row.back();
}

} // namespace

std::string exactText(double number)
{
    std::array<char, 40> buffer{};
    char* const end = buffer.data() + buffer.size();
    if (number == 0)
        return "0";
    // People read 100000 more easily than the shorter 1e+05.
    const bool ordinary = std::abs(number) >= 1e-5 && std::abs(number) < 1e15;
    const auto notation = ordinary ? std::chars_format::fixed : std::chars_format::scientific;
    return {buffer.data(), std::to_chars(buffer.data(), end, number, notation).ptr};
}

std::string roundedText(double number, int decimals)
{
    const double unit = std::pow(10, decimals);
    return exactText(std::abs(number) < 1e15 ? std::round(number * unit) / unit : number);
}

std::string countText(std::size_t count)
{
    std::string text = std::to_string(count);
    for (std::size_t end = text.size(); end > 3; end -= 3)
        text.insert(end - 3, 1, ',');
    return text;
}

std::optional<double> parseNumber(std::string_view text)
{
    // Not std::from_chars, which libc++ before 20 has only for integers.
    if (text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
        return std::nullopt;
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    return stream >> number && stream.eof() && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

std::string inQuotes(std::string_view text)
{
    std::size_t kept = std::min(text.size(), longestQuote);
    while (kept > 0 && kept < text.size() && continuesCharacter(text[kept]))
        --kept;
    std::string result = "\"";
    for (const char c : text.substr(0, kept))
        result += static_cast<unsigned char>(c) < ' ' ? ' ' : c;
    return result + (kept < text.size() ? "…\"" : "\"");
}

std::string clipped(std::string_view text)
{
    constexpr std::size_t longest = 4096;
    return std::string(text.substr(0, longest));
}

std::string_view nearestWord(std::string_view word, std::span<const std::string_view> candidates)
{
    const auto nearest = std::ranges::min_element(candidates, {}, [word](std::string_view candidate) {
        return editDistance(word.substr(0, longestQuote), candidate);
    });
    return nearest == candidates.end() ? std::string_view{} : *nearest;
}

} // namespace epicycle
