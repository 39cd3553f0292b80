#pragma once

#include "editing/draft.h"

// Edits of the tree. Those that name no node work on the selected ones, and their descendants.
namespace epicycle {

/// Adds a node at a point on the stage, and selects it.
void addNode(Draft& draft, const std::string& name, Look look, Vec2 position);

/// A look of the type in a colour of its own, so that new shapes can be told apart.
Look newLook(const Scene& scene, Look prototype);

/// Whatever circled a deleted node circles the point where it was.
void deleteNodes(Draft& draft);

/// Leaves just the selected nodes, standing alone where they are at that time.
void deleteOtherNodes(Draft& draft, double time);

/// Gives the nodes a new parent, or the stage for an empty id, with no jump on the stage at that time.
void reparent(Draft& draft, const NodeId& parent, double time);

/// Makes the nodes the siblings of another, just before or after it.
void moveBeside(Draft& draft, Draft::Side side, const NodeId& neighbour, double time);

void groupNodes(Draft& draft, double time);

/// Adds copies of nodes under new ids, and selects the topmost. References among them lead to the copies.
std::vector<NodeId> addCopies(Draft& draft, std::span<const SharedNode> nodes);

/// The selected nodes and their descendants, in file order.
std::vector<SharedNode> selectedBranches(Draft& draft);

/// Replaces a ring by separate nodes, each with its own copy of the ring's dependants.
void expandRing(Draft& draft, const NodeId& ring);

/// Every key of a node that holds another's id.
std::vector<NodeId*> referencesOf(Node& node);

} // namespace epicycle
