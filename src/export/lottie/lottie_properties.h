#pragma once

#include "export/baking/keyframes.h"
#include "export/lottie/lottie_eases.h"

#include <QPointF>
#include <nlohmann/json.hpp>

namespace epicycle::lottie {

// The order of keys matters: rlottie reads a file in one pass, and needs "ty" and "ddd" first.
using Json = nlohmann::ordered_json;

/// Rounded to so many steps in a unit.
Json number(double value, double steps = 1e6);
Json pair(QPointF point, double steps = 1e6);
/// A property that does not change.
Json fixed(Json value);

/// Writes tracks as properties.
class PropertyWriter {
public:
    explicit PropertyWriter(double fps)
        : m_fps(fps)
    {
    }

    /// A rough track's times may be out by a fortieth of a millisecond.
    Json operator()(const Track& track, const std::function<Json(const Keyframe&)>& valueOf,
                    bool isRough = false);
    Json operator()(const Track& track, double factor = 1, double steps = 1e6);

    const LottieEases& eases() const { return m_eases; }

private:
    void addCurve(Json& entry, const Keyframe& key);

    double m_fps;
    LottieEases m_eases;
    std::map<std::pair<double, double>, std::size_t> m_easeNames;
};

} // namespace epicycle::lottie
