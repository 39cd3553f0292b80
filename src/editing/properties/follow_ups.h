#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Makes the other changes that should come with one that the inspector has made. A key's default cannot
/// change, so this is also where new things get better values.
/// The draft must not have settled since that change.
void followUp(Draft& draft, const NodeId& id, const PropertyAddress& changed, Keying keying);

} // namespace epicycle
