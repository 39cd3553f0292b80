#pragma once

#include "model/node_graph.h"

namespace epicycle {

/// Adds an error for each value that is out of its range. How nodes fit together is NodeGraph's concern.
void checkValues(const Settings& settings, Problems& problems);
void checkValues(const Node& node, std::size_t nodeIndex, Problems& problems);

/// The part of checking the settings that no one value can tell. A location is an animation and one of its
/// keys.
void checkAnimations(std::span<const Animation> animations, Problems& problems);

/// Visits every key that the file has and that this version does not know.
void forEachUnknownKey(const Project& project,
                       const std::function<void(const UnknownKey&, const Location&)>& visit);

/// Designers know a node by its name, not by its id.
void addNodeNames(Problems& problems, const Project& project);

} // namespace epicycle
