#include "export/lottie/lottie_eases.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace epicycle {
namespace {

constexpr int farthestNudge = 200; // Steps.

double asWritten(double number)
{
    return std::round(number * LottieEases::stepsInUnit) / LottieEases::stepsInUnit;
}

/// A product of the handles that are not zero, in Java's arithmetic: 32-bit floats, integers that wrap when
/// multiplied, and a conversion that truncates and saturates.
std::int32_t hashOf(const std::array<double, 4>& handles)
{
    using Limits = std::numeric_limits<std::int32_t>;
    std::int32_t hash = 17;
    for (const double handle : handles) {
        if (handle == 0)
            continue;
        const auto scaled = static_cast<std::int32_t>(31 * static_cast<std::uint32_t>(hash));
        const float product =
            static_cast<float>(scaled) * static_cast<float>(std::clamp(handle, -100.0, 100.0));
        hash = static_cast<std::int32_t>(std::clamp<double>(product, Limits::min(), Limits::max()));
    }
    return hash;
}

} // namespace

LottieEases::LottieEases()
    : m_byHash{{hashOf({0, 0, 1, 1}), {1.0 / 3, 2.0 / 3}}} // As a straight line is written.
{
}

LottieEases::Handles LottieEases::add(Handles wanted)
{
    constexpr std::array<std::array<int, 2>, 8> directions{
        {{0, 1}, {0, -1}, {1, 0}, {-1, 0}, {1, 1}, {-1, -1}, {1, -1}, {-1, 1}}};
    for (int steps = 0; steps <= farthestNudge; ++steps) {
        const double reach = steps / stepsInUnit;
        for (const auto& [first, second] : directions) {
            const Handles tried{asWritten(wanted.y1 + first * reach), asWritten(wanted.y2 + second * reach)};
            const std::int32_t hash = hashOf({asWritten(1.0 / 3), tried.y1, asWritten(2.0 / 3), tried.y2});
            const Handles& owner = m_byHash.try_emplace(hash, tried).first->second;
            // An ease that is as near as the nudge serves as well.
            if (std::max(std::abs(owner.y1 - wanted.y1), std::abs(owner.y2 - wanted.y2))
                <= reach + 1 / stepsInUnit)
                return owner;
        }
    }
    m_areDistinct = false;
    return wanted;
}

} // namespace epicycle
