#pragma once

#include "model/properties/address.h"

namespace epicycle {

/// Makes the other changes that should come with one that the inspector has made. A key's default cannot
/// change, so this is also where new things get better values.
void followUp(const Node& before, Node& node, const PropertyAddress& changed);

} // namespace epicycle
