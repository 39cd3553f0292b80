#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// What the inspector offers to vary: the properties that have an effect as the node now is.
std::vector<Keyable> offeredVariables(const Node& node);

/// Adds an entry on a property. Keys that set that would make the copies alike, so they come to add to it.
void addVary(Node& node, const PropertyAddress& address, Vary entry);

/// Adds an entry that makes the copies visibly differ.
void addVary(Node& node, const Keyable& property);

/// Gives an entry another form, with values that suit it.
void setForm(Node& node, std::size_t entry, Vary::Form form);

/// Gives a node that is to stand in for some of a ring's instances the values that those have. `instances`
/// are in the order of its own, and `copies` is the count of the ring that it will be in.
void bakeVary(Node& node, const Variations& variations, std::span<const int> instances, int copies);

} // namespace epicycle
