#pragma once

#include "model/srb2/srb2_math.h"

#include <string>
#include <string_view>
#include <variant>

namespace epicycle {

/// A spike ball's speed: a fixed-point number that sets both its pace and its radius.
struct Speed {
    srb2::Fixed fixed = 0;
    std::string expression; ///< As the modder wrote it; empty for a bare integer.

    bool operator==(const Speed&) const = default;

    double degreesPerTic() const { return static_cast<double>(fixed) / srb2::fracUnit; }
    double radius() const { return srb2::radiusPerSpeed * degreesPerTic(); }
    std::string text() const { return expression.empty() ? std::to_string(fixed) : expression; }

    /// The nearest speed, written with FRACUNIT where its radius is whole.
    static Speed ofDegreesPerTic(double degrees);
    static Speed ofRadius(double radius) { return ofDegreesPerTic(radius / srb2::radiusPerSpeed); }

    /// The speed that turns this far in so many tics, as a fraction such as "18*FRACUNIT/7" if it is one.
    static Speed ofTurn(double degrees, double tics);

    /// Reads integer arithmetic such as "10*FRACUNIT", "FU/12" or "10<<16", or says what is wrong with it.
    static std::variant<Speed, std::string> parse(std::string_view text);
};

} // namespace epicycle
