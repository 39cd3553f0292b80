#pragma once

#include "editing/properties/shared_properties.h"

namespace epicycle {

// The fields that speak of rings, shots and paths as a designer does.

/// Puts those of an emit or a followPath among its described ones.
void addPatternProperties(std::vector<SharedProperty>& properties, const Action& sample,
                          const SharedActions& actions);

/// Whether the ring turns, and its stagger.
std::vector<SharedProperty> ringProperties();

/// Those of one entry of `vary`, for when its node is selected alone.
std::vector<SharedProperty> varyProperties(const Node& node, std::size_t entry);

} // namespace epicycle
