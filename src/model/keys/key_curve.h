#pragma once

#include "model/keys/key.h"

#include <span>

namespace epicycle {

/// The curve through a list of keys, made quick to read. The keys must outlive it.
class KeyCurve {
public:
    /// There must be at least one key, and their times must rise.
    explicit KeyCurve(std::span<const Key> keys);

    /// Outside the keys, the nearest holds.
    Components at(double time) const;

    /// The slope that a smooth span has at this key, which is one of its ends. `beyond` is the key on the far
    /// side from the span.
    static double smoothSlope(std::span<const Key> keys, std::size_t key, std::size_t beyond,
                              std::size_t component);

private:
    /// Each key has a row: its time, 1 over the time to the next, whether the way there is eased, and then
    /// for each component the four factors of a cubic in the share of that way.
    enum Column : std::uint8_t { Time, Rate, IsEased, Factors };

    std::size_t rowLength() const { return Factors + 4 * m_components; }

    std::span<const Key> m_keys;
    std::size_t m_components;
    std::vector<double> m_rows;
};

} // namespace epicycle
