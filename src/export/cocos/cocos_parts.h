#pragma once

#include "export/baking/baked_nodes.h"

namespace epicycle {

/// The game's own nodes, as both cocos2d exports describe them to their player.
std::vector<BakedAnimation> makeCocosAnimations(ExportJob& job);

} // namespace epicycle
