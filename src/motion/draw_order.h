#pragma once

#include "motion/placement.h"
#include "motion/scene.h"

namespace epicycle {

/// Sorts instances from back to front. An instance on a tilted orbit leaves its place in the tree, and is
/// drawn with its dependants as one block behind or in front of its pivot. Like an Evaluator, it is scratch
/// memory.
class DrawOrder {
public:
    /// An `earlier` one, from before an edit, saves a look at every node.
    explicit DrawOrder(SharedScene scene, const DrawOrder* earlier = nullptr);

    /// Whether the order can differ from one time to another.
    bool varies() const { return m_varies; }

    /// The placements must be those of the time. The result is valid until the next call.
    std::span<const InstanceIndex> at(double time, std::span<const Placement> placements);

private:
    struct Entry {
        int rank = 0; ///< In the tree's order.
        int rankAfterChildren = 0;
        InstanceIndex block = noIndex; ///< The head of the innermost block that it is in.
        InstanceIndex firstMember = noIndex; ///< Of the block that it heads.
        InstanceIndex nextMember = noIndex;
        std::size_t firstOrbiter = 0;
        std::size_t endOfOrbiters = 0;
    };

    struct Orbiter {
        InstanceIndex pivot = noIndex;
        double depth = 0;
        int rank = 0;
        InstanceIndex instance = noIndex;
    };

    InstanceIndex tiltedPivot(InstanceIndex instance, double time) const;
    void findBlocks(double time, std::span<const Placement> placements);
    void emitBlock(InstanceIndex firstMember);
    void emitOrbiters(InstanceIndex pivot, bool behind);

    SharedScene m_scene;
    bool m_varies = false;
    std::vector<Entry> m_entries;
    std::vector<Orbiter> m_orbiters;
    std::vector<InstanceIndex> m_open; ///< Drawn, but with children still to come.
    std::vector<InstanceIndex> m_order;
};

} // namespace epicycle
