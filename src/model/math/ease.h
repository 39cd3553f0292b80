#pragma once

#include "model/properties/unknown_keys.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace epicycle {

/// How progress is spread over one pass of an action.
struct Ease {
    enum class Family : std::uint8_t {
        Linear,
        Sine,
        Quad,
        Cubic,
        Quart,
        Quint,
        Rate,
        Expo,
        Circle,
        Back,
        Elastic,
        Bounce,
        Bezier,
        Hold, ///< This and Smooth are only for keys.
        Smooth
    };
    enum class Mode : std::uint8_t { In, Out, InOut };

    Family family = Family::Linear;
    Mode mode = Mode::In;
    double rate = 2;
    double period = 0.3;
    std::array<double, 4> bezier{}; ///< x1, y1, x2, y2, as in CSS.
    UnknownKeys unknown;

    bool operator==(const Ease&) const = default;

    /// The curve's value, exactly 0 at 0 and 1 at 1.
    double operator()(double fraction) const;

    /// The ease that plays this one backwards; for a rate in or out, only roughly.
    Ease mirrored() const;

    /// The handles of the Bézier that comes nearest to this curve.
    std::array<double, 4> nearestBezier() const;

    /// As in the file, such as "sineInOut". A Bézier has no name.
    std::string_view name() const;
    static std::optional<Ease> named(std::string_view name);
    /// Of the eases that an action can have. A key can have those of `namesForKeys`.
    static std::span<const std::string_view> names();
    static std::span<const std::string_view> namesForKeys();
};

} // namespace epicycle
