#pragma once

#include "model/node_graph.h"

namespace epicycle {

/// The nodes that differ, if only their values do, so that the node graph and a scene's layout still hold.
std::optional<std::vector<NodeIndex>> changedValues(const Project& before, const Project& after);

} // namespace epicycle
