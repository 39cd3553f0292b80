#pragma once

#include "model/problem.h"
#include "model/project.h"

#include <unordered_map>

namespace epicycle {

/// A node's place in the file.
using NodeIndex = int;
constexpr int noIndex = -1;

/// How a project's nodes depend on one another, through parents and the pivots of all animations, and which
/// rings copy them.
class NodeGraph {
public:
    /// Fails, with errors added, on a repeated or dangling id, a cycle, crossed rings or a broken limit.
    /// The project's nodes must outlive the graph.
    static std::optional<NodeGraph> build(const Project& project, Problems& problems);

    NodeIndex find(std::string_view id) const;
    NodeIndex parent(NodeIndex node) const { return m_entries[node].parent; }

    /// The node's parent and the nodes that it circles.
    std::span<const NodeIndex> dependencies(NodeIndex node) const;

    /// Every node, after all those that it depends on.
    std::span<const NodeIndex> order() const { return m_order; }

    /// The innermost ring that copies the node, which may be the node itself.
    NodeIndex ring(NodeIndex node) const { return m_entries[node].ring; }
    NodeIndex outerRing(NodeIndex ring) const { return m_entries[ring].outerRing; }
    int instanceCount(NodeIndex node) const { return m_entries[node].instances; }

    /// For each node, whether it is one of these or depends on one, however indirectly.
    std::vector<bool> dependantsOf(std::span<const NodeIndex> nodes) const;

    /// For each node, whether it is one of these or lies under one in the tree.
    std::vector<bool> descendantsOf(std::span<const NodeIndex> nodes) const;

private:
    class Builder;

    struct Entry {
        NodeIndex parent = noIndex;
        std::size_t firstDependency = 0;
        std::size_t dependencyCount = 0;
        NodeIndex ring = noIndex;
        NodeIndex outerRing = noIndex;
        int instances = 1;
    };

    std::unordered_map<std::string_view, NodeIndex> m_indexOfId;
    std::vector<Entry> m_entries;
    std::vector<NodeIndex> m_dependencies;
    std::vector<NodeIndex> m_order;
};

} // namespace epicycle
