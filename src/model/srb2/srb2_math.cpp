#include "model/srb2/srb2_math.h"

#include <array>
#include <cmath>
#include <limits>
#include <numbers>
#include <utility>

namespace epicycle::srb2 {
namespace {

constexpr Angle quarterTurn = 0x4000'0000;
constexpr std::size_t tableSize = 8192;
constexpr unsigned tableShift = 19;

std::uint32_t roundToLow32Bits(double number)
{
    if (!(std::abs(number) < 0x1p52)) // std::fmod is slow, and smaller numbers wrap by themselves.
        number = std::isfinite(number) ? std::fmod(number, anglesPerTurn) : 0;
    return static_cast<std::uint32_t>(std::llround(number));
}

std::array<Fixed, tableSize> makeSineTable()
{
    std::array<Fixed, tableSize> table{};
    for (std::size_t i = 0; i < tableSize; ++i)
        table[i] = static_cast<Fixed>(fracUnit
                                      * std::sin(2 * std::numbers::pi * static_cast<double>(i) / tableSize));
    table[tableSize / 4] = fracUnit;
    table[3 * tableSize / 4] = -fracUnit;
    return table;
}

// The game keeps halving a step of 180°, rounding down, so the last 45 units are paid in these uneven coins.
constexpr auto worthOfChange = [] {
    constexpr std::array<std::pair<int, int>, 5> coins{{{22, 16}, {11, 8}, {5, 4}, {2, 2}, {1, 1}}};
    std::array<int, 45> worths{};
    for (int amount = 0; amount < 45; ++amount) {
        int owed = amount;
        for (const auto& [size, value] : coins) {
            worths[amount] += owed / size * value;
            owed %= size;
        }
    }
    return worths;
}();

std::int64_t angleOfPartTurn(std::int64_t fixedDegrees)
{
    return 256 * (32 * (fixedDegrees / 45) + worthOfChange[fixedDegrees % 45]);
}

} // namespace

Fixed toFixed(double number)
{
    return static_cast<Fixed>(roundToLow32Bits(number * fracUnit));
}

Angle angleOfRotation(double clockwiseDegrees)
{
    return roundToLow32Bits(-clockwiseDegrees * anglesPerTurn / 360);
}

Angle angleOfFixedDegrees(Fixed degrees)
{
    constexpr std::int64_t fullTurn = std::int64_t{360} * fracUnit;
    if (degrees == 0 || degrees == std::numeric_limits<Fixed>::min())
        return 0;
    const std::int64_t turns = std::abs(degrees) / fullTurn;
    const std::int64_t rest = std::abs(degrees) % fullTurn;
    if (rest == 0)
        return static_cast<Angle>(degrees > 0 && turns > 8 ? -128 * turns : 128 * turns);
    const std::int64_t size = fullTurn - rest <= 3 ? -119 * (fullTurn - rest) : angleOfPartTurn(rest);
    return static_cast<Angle>(degrees < 0 ? -size : size);
}

Fixed sine(Angle angle)
{
    static const auto table = makeSineTable();
    return table[angle >> tableShift];
}

Fixed cosine(Angle angle)
{
    return sine(angle + quarterTurn);
}

} // namespace epicycle::srb2
