#pragma once

#include "model/math/ease.h"
#include "model/math/geometry.h"
#include "model/properties/color.h"

#include <algorithm>
#include <variant>
#include <vector>

namespace epicycle {

using KeyValue = std::variant<double, Vec2, Color>;

/// A KeyValue as numbers: one, a vector's two, or a colour's four from 0 to 255. The rest are 0.
using Components = std::array<double, 4>;

struct Key {
    double time = 0; ///< Into its action's pass.
    KeyValue value;
    Ease ease; ///< On the way to the next key.

    bool operator==(const Key&) const = default;
};

using Keys = std::vector<Key>;

inline std::size_t componentCount(const KeyValue& value)
{
    return std::size_t{1} << value.index();
}

inline Components componentsOf(const KeyValue& value)
{
    if (const auto* vector = std::get_if<Vec2>(&value))
        return {vector->x, vector->y};
    if (const auto* color = std::get_if<Color>(&value))
        return {1.0 * color->red, 1.0 * color->green, 1.0 * color->blue, 1.0 * color->alpha};
    return {std::get<double>(value)};
}

inline Color colorOf(const Components& components)
{
    const auto channel = [&](std::size_t i) {
        // NOLINTNEXTLINE(bugprone-incorrect-roundings): it is never negative, and std::lround is slow.
        return static_cast<std::uint8_t>(std::clamp(components[i], 0.0, 255.0) + 0.5);
    };
    return {channel(0), channel(1), channel(2), channel(3)};
}

/// The value that has so many components.
inline KeyValue keyValueOf(const Components& components, std::size_t count)
{
    if (count == 1)
        return components[0];
    return count == 2 ? KeyValue(Vec2{components[0], components[1]}) : colorOf(components);
}

} // namespace epicycle
