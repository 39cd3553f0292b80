#include "export/lottie/lottie_properties.h"

namespace epicycle::lottie {

Json number(double value, double steps)
{
    value = std::round(value * steps) / steps;
    return value == std::trunc(value) && std::abs(value) < 1e9 ? Json(static_cast<int>(value)) : Json(value);
}

Json pair(QPointF point, double steps)
{
    return Json::array({number(point.x(), steps), number(point.y(), steps)});
}

Json fixed(Json value)
{
    return {{"a", 0}, {"k", std::move(value)}};
}

Json PropertyWriter::operator()(const Track& track, const std::function<Json(const Keyframe&)>& valueOf,
                                bool isRough)
{
    if (track.isConstant())
        return fixed(valueOf(track.keys.front()));
    Json keys;
    for (const Keyframe& key : track.keys) {
        const Json value = valueOf(key);
        // A jump is timed only to a quarter of a millisecond.
        const bool isJump =
            key.curve == Keyframe::Curve::Hold && &key != track.keys.data() && (&key - 1)->curve == key.curve;
        Json entry{{"t", number(key.time * m_fps,
                                isJump || isRough ? std::pow(10, std::ceil(std::log10(2e4 / m_fps))) : 1e5)},
                   {"s", value.is_array() ? value : Json::array({value})}};
        if (&key != &track.keys.back())
            addCurve(entry, key);
        keys.push_back(std::move(entry));
    }
    return {{"a", 1}, {"k", std::move(keys)}};
}

void PropertyWriter::addCurve(Json& entry, const Keyframe& key)
{
    if (key.curve == Keyframe::Curve::Hold) {
        entry["h"] = 1;
    } else if (key.curve == Keyframe::Curve::Linear) {
        entry["o"] = {{"x", 0}, {"y", 0}};
        entry["i"] = {{"x", 1}, {"y", 1}};
    } else {
        const auto [y1, y2] = m_eases.add({key.y1, key.y2});
        entry["o"] = {{"x", number(1.0 / 3)}, {"y", number(y1)}};
        entry["i"] = {{"x", number(2.0 / 3)}, {"y", number(y2)}};
        // rlottie takes unnamed curves that agree to two decimals for the same one.
        entry["n"] = std::to_string(m_easeNames.try_emplace({y1, y2}, m_easeNames.size()).first->second);
    }
}

Json PropertyWriter::operator()(const Track& track, double factor, double steps)
{
    return (*this)(track, [=](const Keyframe& key) { return number(key.value * factor, steps); });
}

} // namespace epicycle::lottie
