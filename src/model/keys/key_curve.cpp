#include "model/keys/key_curve.h"

#include "model/math/timing.h"

namespace epicycle {
namespace {

double meanSlope(const Key& a, const Key& b, std::size_t component)
{
    return (componentsOf(b.value)[component] - componentsOf(a.value)[component]) / (b.time - a.time);
}

} // namespace

double KeyCurve::smoothSlope(std::span<const Key> keys, std::size_t key, std::size_t beyond,
                             std::size_t component)
{
    if (beyond >= keys.size()) // Before the first key too, since the index wraps.
        return 0;
    if (isSameTime(keys[beyond].time, keys[key].time)) // So short a span plays as a hold.
        return 0;
    const Ease::Family family = keys[std::min(key, beyond)].ease.family;
    const double outer = meanSlope(keys[key], keys[beyond], component);
    const double own = meanSlope(keys[key], keys[2 * key - beyond], component);
    if (family == Ease::Family::Linear)
        return outer;
    return family == Ease::Family::Smooth && own * outer > 0 ? 2 * own * outer / (own + outer) : 0;
}

KeyCurve::KeyCurve(std::span<const Key> keys)
    : m_keys(keys)
    , m_components(componentCount(keys.front().value))
{
    m_rows.reserve(keys.size() * rowLength());
    for (std::size_t i = 0; i < keys.size(); ++i) {
        const Key& next = keys[std::min(i + 1, keys.size() - 1)];
        const double span = next.time - keys[i].time;
        const Ease::Family family = span > timeTolerance ? keys[i].ease.family : Ease::Family::Hold;
        const bool isEased = family != Ease::Family::Linear && family < Ease::Family::Hold;
        m_rows.insert(m_rows.end(), {keys[i].time, span > timeTolerance ? 1 / span : 0, isEased ? 1.0 : 0.0});
        for (std::size_t c = 0; c < m_components; ++c) {
            const double from = componentsOf(keys[i].value)[c];
            const double change = family == Ease::Family::Hold ? 0 : componentsOf(next.value)[c] - from;
            if (family != Ease::Family::Smooth) {
                m_rows.insert(m_rows.end(), {from, change, 0, 0});
                continue;
            }
            const double out = span * smoothSlope(keys, i, i - 1, c);
            const double in = span * smoothSlope(keys, i + 1, i + 2, c);
            m_rows.insert(m_rows.end(), {from, out, 3 * change - 2 * out - in, out + in - 2 * change});
        }
    }
}

Components KeyCurve::at(double time) const
{
    const Place place = find(time);
    Components value{};
    for (std::size_t c = 0; c < m_components; ++c)
        value[c] = valueOf(place, c);
    return value;
}

} // namespace epicycle
