#pragma once

#include "editing/document/draft.h"

namespace epicycle {

/// Adds a node at a point on the stage, and selects it.
void addNode(Draft& draft, const std::string& name, Look look, Vec2 position);

/// Adds a node with no look at a point on the stage, for others to circle.
NodeId addBarePivot(Draft& draft, Vec2 position);

/// A look of the type, in a size that suits the stage, and in a colour of its own so that new shapes can be
/// told apart.
Look newLook(const Scene& scene, Look prototype);

/// Adds copies of nodes under new ids, and selects the topmost. References among them lead to the copies.
std::vector<NodeId> addCopies(Draft& draft, std::span<const SharedNode> nodes);

/// Copies the selected nodes, and sets the copies a little aside so that they show.
void duplicateNodes(Draft& draft, double time);

/// The selected nodes and their descendants, in file order.
std::vector<SharedNode> selectedBranches(Draft& draft);

/// Visits every key of a node that holds another's id, in all animations.
void forEachReference(Node& node, const std::function<void(NodeId&)>& visit);

} // namespace epicycle
