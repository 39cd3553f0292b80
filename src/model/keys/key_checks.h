#pragma once

#include "model/keys/keyable.h"
#include "model/node.h"
#include "model/problem.h"

namespace epicycle {

/// Says that an address is not among these, and offers the nearest.
std::string noSuchAddress(std::string_view address, std::span<const std::string> known);
/// Why an address names nothing that can be used so, with the nearest that does.
std::string addressError(const Node& node, const std::string& address, Use use);

/// Adds an error for each repeated action id, and each `animate` whose address or keys do not fit the node.
/// The location is the node's.
void checkKeys(const Node& node, Location location, Problems& problems);

} // namespace epicycle
