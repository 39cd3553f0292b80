#pragma once

#include "format/object_reader.h"
#include "model/node.h"

namespace epicycle {

/// One entry of `vary`. The rest of its node must have been read, since that tells the kind of its values.
Vary readVary(ObjectReader object, const Json& json, const Node& node);

} // namespace epicycle
