#pragma once

#include "editing/properties/shared_properties.h"

namespace epicycle {

/// Adds the fields that spare a designer a sum: the number of dashes, and an arc's inner radius.
void addLookProperties(std::vector<SharedProperty>& properties);

} // namespace epicycle
