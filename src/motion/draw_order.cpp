#include "motion/draw_order.h"

#include <ranges>
#include <tuple>
#include <utility>

namespace epicycle {

DrawOrder::DrawOrder(SharedScene scene, const DrawOrder* earlier)
    : m_scene(std::move(scene))
{
    const auto mayTilt = [this](NodeIndex node) {
        return std::ranges::any_of(m_scene->steps(m_scene->firstInstance(node)), [&](const Step& step) {
            return step.pivot != noIndex && step.action->type().hasDepth
                   && (step.extras || step.action->isTilted()
                       || (step.keys
                           && m_scene->keysOf(node)->find({Part::Action, "tilt", step.action->serial})));
        });
    };
    m_varies = earlier && !earlier->m_varies && m_scene->sharesStructureWith(*earlier->m_scene)
                   ? std::ranges::any_of(m_scene->nodesChangedFrom(*earlier->m_scene), mayTilt)
                   : std::ranges::any_of(m_scene->graph().order(), mayTilt);
    if (!m_varies)
        return;

    const auto tree = m_scene->treeOrder();
    m_entries.resize(tree.size());
    m_orbiters.reserve(tree.size());
    m_open.reserve(tree.size());
    m_order.reserve(tree.size());
    for (int rank = static_cast<int>(tree.size()) - 1; rank >= 0; --rank) {
        Entry& entry = m_entries[tree[rank]];
        entry.rank = rank;
        entry.rankAfterChildren = std::max(entry.rankAfterChildren, rank + 1);
        if (const InstanceIndex parent = m_scene->instances()[tree[rank]].parent; parent != noIndex)
            m_entries[parent].rankAfterChildren =
                std::max(m_entries[parent].rankAfterChildren, entry.rankAfterChildren);
    }
}

std::span<const InstanceIndex> DrawOrder::at(double time, std::span<const Placement> placements)
{
    const auto tree = m_scene->treeOrder();
    if (!m_varies)
        return tree;

    findBlocks(time, placements);
    InstanceIndex firstOutsideBlocks = noIndex;
    for (const InstanceIndex instance : tree | std::views::reverse) {
        Entry& entry = m_entries[instance];
        entry.nextMember = std::exchange(
            entry.block == noIndex ? firstOutsideBlocks : m_entries[entry.block].firstMember, instance);
    }
    m_order.clear();
    emitBlock(firstOutsideBlocks);
    return m_order;
}

InstanceIndex DrawOrder::tiltedPivot(InstanceIndex instance, double time) const
{
    const double clock = m_scene->clock(instance, time);
    InstanceIndex pivot = noIndex;
    for (const Step& step : m_scene->steps(instance)) {
        if (step.action->type().hasDepth && hasReached(clock, step.start))
            pivot = Scene::isTilted(m_scene->instances()[instance], step, clock) ? step.pivot : noIndex;
    }
    return pivot;
}

void DrawOrder::findBlocks(double time, std::span<const Placement> placements)
{
    m_orbiters.clear();
    for (InstanceIndex instance = 0; instance < std::ssize(m_entries); ++instance) {
        Entry& entry = m_entries[instance];
        entry.firstMember = noIndex;
        entry.firstOrbiter = entry.endOfOrbiters = 0;
        if (const InstanceIndex pivot = tiltedPivot(instance, time); pivot != noIndex) {
            const double depth = placements[instance].depth;
            entry.block = instance;
            m_orbiters.push_back({pivot, std::isnan(depth) ? 0 : depth, entry.rank, instance});
            continue;
        }
        // An inner block's head depends on the outer one's, and so has the greater index.
        const InstanceIndex parent = m_scene->instances()[instance].parent;
        entry.block = parent == noIndex ? noIndex : m_entries[parent].block;
        for (const Step& step : m_scene->steps(instance)) {
            if (step.pivot != noIndex)
                entry.block = std::max(entry.block, m_entries[step.pivot].block);
        }
    }

    std::ranges::sort(m_orbiters, {}, [](const Orbiter& o) { return std::tuple(o.pivot, o.depth, o.rank); });
    for (std::size_t i = 0; i < m_orbiters.size(); ++i) {
        Entry& pivot = m_entries[m_orbiters[i].pivot];
        if (pivot.endOfOrbiters == 0)
            pivot.firstOrbiter = i;
        pivot.endOfOrbiters = i + 1;
    }
}

// Recurses once for each tilted orbit along a chain, in frames of a few words.
void DrawOrder::emitBlock(InstanceIndex firstMember)
{
    const std::size_t outerOpen = m_open.size();
    for (InstanceIndex member = firstMember;; member = m_entries[member].nextMember) {
        while (
            m_open.size() > outerOpen
            && (member == noIndex || m_entries[m_open.back()].rankAfterChildren <= m_entries[member].rank)) {
            const InstanceIndex finished = m_open.back();
            m_open.pop_back();
            emitOrbiters(finished, false);
        }
        if (member == noIndex)
            return;
        emitOrbiters(member, true);
        m_order.push_back(member);
        m_open.push_back(member);
    }
}

void DrawOrder::emitOrbiters(InstanceIndex pivot, bool behind)
{
    for (std::size_t i = m_entries[pivot].firstOrbiter; i < m_entries[pivot].endOfOrbiters; ++i) {
        if ((m_orbiters[i].depth < 0) == behind)
            emitBlock(m_entries[m_orbiters[i].instance].firstMember);
    }
}

} // namespace epicycle
