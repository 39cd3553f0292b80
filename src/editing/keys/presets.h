#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Writes ordinary keys on each selected node, which can then be edited like any others.
struct Preset {
    QString key;
    QString label;
    QString help;
    void (*apply)(Draft& draft, const NodeId& node, double time) = nullptr;
    bool changesCircling = false; ///< It is meant for a node that circles.
};

/// The length nearest to this one that fits into the loop a whole number of times.
double periodNear(const Settings& settings, double seconds);

/// Keys that go from one value to another and back.
Keys thereAndBack(const KeyValue& rest, const KeyValue& peak, double period);

/// It takes the place of what the same preset wrote before.
Action& addNamedClip(Node& node, const PropertyAddress& address, const QString& name, Keys keys,
                     Animate::Mode mode);

const std::vector<Preset>& presets();
void applyPreset(Draft& draft, const Preset& preset, double time);

} // namespace epicycle
