#pragma once

#include "model/keys/key.h"
#include "model/math/timing.h"

#include <span>

namespace epicycle {

/// The curve through a list of keys, made quick to read. The keys must outlive it.
class KeyCurve {
public:
    /// There must be at least one key, and their times must rise.
    explicit KeyCurve(std::span<const Key> keys);

    /// Outside the keys, the nearest holds.
    Components at(double time) const;
    double at(double time, std::size_t component) const { return valueOf(find(time), component); }

    /// The slope that a smooth span has at this key, which is one of its ends. `beyond` is the key on the far
    /// side from the span.
    static double smoothSlope(std::span<const Key> keys, std::size_t key, std::size_t beyond,
                              std::size_t component);

private:
    /// Each key has a row: its time, 1 over the time to the next, whether the way there is eased, and then
    /// for each component the four factors of a cubic in the share of that way.
    enum Column : std::uint8_t { Time, Rate, IsEased, Factors };

    std::size_t rowLength() const { return Factors + 4 * m_components; }

    /// A key's row, and how far along the way to the next key a time is.
    struct Place {
        const double* row;
        double share;
    };

    Place find(double time) const
    {
        std::size_t key = 0;
        for (std::size_t count = m_keys.size(); count > 1; count -= count / 2)
            key +=
                (count / 2)
                * static_cast<std::size_t>(hasReached(time, m_rows[(key + count / 2) * rowLength() + Time]));
        const double* row = &m_rows[key * rowLength()];
        const double share = std::max(0.0, time - row[Time]) * row[Rate];
        return {row, row[IsEased] != 0 ? m_keys[key].ease(share) : share};
    }

    static double valueOf(Place place, std::size_t component)
    {
        const double* factors = place.row + Factors + 4 * component;
        return factors[0]
               + place.share * (factors[1] + place.share * (factors[2] + place.share * factors[3]));
    }

    std::span<const Key> m_keys;
    std::size_t m_components;
    std::vector<double> m_rows;
};

} // namespace epicycle
