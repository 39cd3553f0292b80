#include "model/srb2/speed.h"

#include "model/text.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <stdexcept>

namespace epicycle {
namespace {

constexpr std::int64_t lowest = std::numeric_limits<srb2::Fixed>::min();
constexpr std::int64_t highest = std::numeric_limits<srb2::Fixed>::max();

std::string fracUnitsText(std::int64_t count)
{
    if (std::abs(count) == 1)
        return count > 0 ? "FRACUNIT" : "-FRACUNIT";
    return std::to_string(count) + "*FRACUNIT";
}

/// Integer arithmetic with C's precedence. Throws std::invalid_argument with the cause.
class SpeedParser {
public:
    explicit SpeedParser(std::string_view text)
        : m_rest(text)
    {
    }

    std::int64_t whole()
    {
        const std::int64_t value = shift();
        if (take("."))
            throw std::invalid_argument("the game has only whole numbers; write 3*FRACUNIT/2 for 1.5");
        if (!m_rest.empty())
            throw std::invalid_argument("unexpected " + inQuotes(m_rest));
        return within(value, highest);
    }

private:
    // One above the highest is let through on the way, so that the lowest can be written.
    static std::int64_t within(std::int64_t value, std::int64_t top = highest + 1)
    {
        if (value < lowest || value > top)
            throw std::invalid_argument("it does not fit the limit of signed 32 bits");
        return value;
    }

    bool take(std::string_view token)
    {
        m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t"), m_rest.size()));
        if (!m_rest.starts_with(token))
            return false;
        m_rest.remove_prefix(token.size());
        return true;
    }

    std::int64_t shift()
    {
        const auto bits = [this] {
            const std::int64_t count = sum();
            if (count < 0 || count > 31)
                throw std::invalid_argument("a shift must be by 0 to 31 bits");
            return count;
        };
        for (std::int64_t value = sum();;) {
            if (take("<<"))
                value = within(value * (std::int64_t{1} << bits()));
            else if (take(">>"))
                value >>= bits();
            else
                return value;
        }
    }

    std::int64_t sum()
    {
        for (std::int64_t value = product();;) {
            if (take("+"))
                value = within(value + product());
            else if (take("-"))
                value = within(value - product());
            else
                return value;
        }
    }

    std::int64_t product()
    {
        for (std::int64_t value = factor();;) {
            if (take("*")) {
                value = within(value * factor());
            } else if (take("/")) {
                const std::int64_t divisor = factor();
                if (divisor == 0)
                    throw std::invalid_argument("it divides by zero");
                value /= divisor;
            } else {
                return value;
            }
        }
    }

    std::int64_t factor()
    {
        if (take("-"))
            return -factor();
        if (take("+"))
            return factor();
        if (take("FRACUNIT") || take("FU"))
            return srb2::fracUnit;
        if (take("FRACBITS"))
            return 16;
        if (!take("("))
            return literal();
        const std::int64_t value = shift();
        if (!take(")"))
            throw std::invalid_argument("a bracket is not closed");
        return value;
    }

    std::int64_t literal()
    {
        const int base = take("0x") ? 16 : 10;
        std::uint32_t value = 0;
        const auto [stop, error] = std::from_chars(m_rest.data(), m_rest.data() + m_rest.size(), value, base);
        if (error == std::errc::invalid_argument)
            throw std::invalid_argument("expected a number or FRACUNIT"
                                        + (m_rest.empty() ? " at the end" : " at " + inQuotes(m_rest)));
        m_rest.remove_prefix(static_cast<std::size_t>(stop - m_rest.data()));
        return within(error == std::errc{} ? value : std::numeric_limits<std::int64_t>::max());
    }

    std::string_view m_rest;
};

} // namespace

Speed Speed::ofDegreesPerTic(double degrees)
{
    // A whole radius is written as a division, which the game truncates.
    const bool isWholeRadius = std::abs(std::remainder(degrees * srb2::radiusPerSpeed, 1)) < 1e-9;
    const double units = degrees * srb2::fracUnit;
    const double rounded = isWholeRadius ? std::trunc(units + std::copysign(0.1, units)) : std::round(units);
    const auto fixed = static_cast<srb2::Fixed>(std::clamp<double>(rounded, lowest, highest));
    if (fixed != 0 && fixed % srb2::fracUnit == 0)
        return {fixed, fracUnitsText(fixed / srb2::fracUnit)};

    const std::int64_t radius = std::llround(Speed{fixed}.radius());
    const std::int64_t dividend = radius * srb2::fracUnit;
    if (fixed == 0 || std::abs(dividend) > highest || dividend / srb2::radiusPerSpeed != fixed)
        return {fixed, {}};
    return {fixed, fracUnitsText(radius) + '/' + std::to_string(srb2::radiusPerSpeed)};
}

Speed Speed::ofTurn(double degrees, double tics)
{
    constexpr std::int64_t mostUnits = highest / srb2::fracUnit;
    const Speed nearest = ofDegreesPerTic(degrees / tics);
    for (std::int64_t divisor = 2; nearest.expression.empty() && divisor <= mostUnits; ++divisor) {
        const double units = degrees / tics * static_cast<double>(divisor);
        if (std::abs(std::remainder(units, 1)) > 1e-9)
            continue;
        // A dividend that would overflow has its whole part taken out.
        const std::int64_t dividend = std::llround(units);
        const std::string text = std::abs(dividend) <= mostUnits
                                     ? fracUnitsText(dividend)
                                     : fracUnitsText(dividend / divisor) + (dividend > 0 ? '+' : '-')
                                           + fracUnitsText(std::abs(dividend % divisor));
        const auto parsed = parse(text + '/' + std::to_string(divisor));
        return std::holds_alternative<Speed>(parsed) ? std::get<Speed>(parsed) : nearest;
    }
    return nearest;
}

std::variant<Speed, std::string> Speed::parse(std::string_view text)
{
    constexpr std::size_t longest = 200; // Also bounds the parser's recursion.
    if (text.size() > longest)
        return "a speed is limited to " + std::to_string(longest) + " characters";
    try {
        const auto fixed = static_cast<srb2::Fixed>(SpeedParser(text).whole());
        return Speed{fixed, text == std::to_string(fixed) ? std::string{} : std::string(text)};
    } catch (const std::invalid_argument& cause) {
        return inQuotes(text) + " is not a speed: " + cause.what();
    }
}

} // namespace epicycle
