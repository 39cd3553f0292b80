#pragma once

#include "motion/batch/keyed_columns.h"
#include "motion/batch/lanes.h"
#include "motion/batch/packed_action.h"

#include <map>

namespace epicycle::batch {

using EasedLane = std::pair<std::size_t, const Ease*>;

template <class Motion>
struct Block {
    Lanes<PackedTiming> packedTiming;
    Lanes<Body> bodies;
    Lanes<Motion> motions;
    std::vector<EasedLane> easedLanes;
    KeyedColumns keys;
};

/// A block's placements, each in its parent's space.
struct Results {
    Column isRunning, xAxisX, xAxisY, yAxisX, yAxisY, x, y, opacity, rotation, depth;

    Placement operator[](std::size_t i) const
    {
        return {{{xAxisX[i], xAxisY[i]}, {yAxisX[i], yAxisY[i]}, {x[i], y[i]}},
                opacity[i],
                rotation[i],
                depth[i]};
    }

    void set(std::size_t i, const Placement& placement)
    {
        xAxisX[i] = placement.transform.xAxis.x;
        xAxisY[i] = placement.transform.xAxis.y;
        yAxisX[i] = placement.transform.yAxis.x;
        yAxisY[i] = placement.transform.yAxis.y;
        x[i] = placement.transform.origin.x;
        y[i] = placement.transform.origin.y;
        opacity[i] = placement.opacity;
        rotation[i] = placement.summedRotation;
        depth[i] = placement.depth;
    }
};

void solve(const Block<PackedRotateAround>& block, double time, Results& results);
void solve(const Block<CircleOrbit>& block, double time, Results& results);
void solve(const Block<MildOrbit>& block, double time, Results& results);

/// Keeps each different ease once, so that they are near each other in memory.
class EaseStore {
public:
    const Ease* keep(const Ease& ease)
    {
        return &m_eases.try_emplace({ease.family, ease.mode, ease.rate, ease.period, ease.bezier}, ease)
                    .first->second;
    }

private:
    std::map<std::tuple<Ease::Family, Ease::Mode, double, double, std::array<double, 4>>, Ease> m_eases;
};

/// All the instances with one kind of motion, in order. A block is solved when one of its lanes is first
/// wanted.
template <class Motion>
class Stream {
public:
    /// Returns the instance's lane, counted through all blocks, unless its keys keep it out.
    std::optional<unsigned> add(const Instance& instance, const Step& step, const Motion& motion)
    {
        if (!m_next.keys.add(m_next.bodies.size(), instance, Motion::keys))
            return std::nullopt;
        const Timing& timing = step.action->timing;
        if (timing.ease.family != Ease::Family::Linear)
            m_next.easedLanes.emplace_back(m_next.bodies.size(), m_eases.keep(timing.ease));
        m_next.packedTiming.push_back(PackedTiming::of(instance, step));
        m_next.bodies.push_back(Body::of(instance, step));
        m_next.motions.push_back(motion);
        if (m_next.bodies.size() == laneCount)
            closeBlock();
        return m_count++;
    }

    void closeBlock()
    {
        if (m_next.bodies.empty())
            return;
        m_blocks.push_back({{m_next.packedTiming, m_columns},
                            {m_next.bodies, m_columns},
                            {m_next.motions, m_columns},
                            std::exchange(m_next.easedLanes, {}),
                            std::exchange(m_next.keys, {})});
        m_next.packedTiming.clear();
        m_next.bodies.clear();
        m_next.motions.clear();
    }

    const Results& resultsOf(std::size_t block, double time)
    {
        if (block != m_solvedBlock || time != m_solvedTime) {
            solve(m_blocks[block], time, m_results);
            m_solvedBlock = block;
            m_solvedTime = time;
        }
        return m_results;
    }

    /// One lane on its own, if it is running and its block has no keys.
    std::optional<Placement> alone(unsigned place, double time) const
    {
        const Block<Motion>& block = m_blocks[place / laneCount];
        const std::size_t lane = place % laneCount;
        const PackedTiming packedTiming = block.packedTiming[lane];
        if (!packedTiming.isRunningAt(time) || !block.keys.isEmpty())
            return std::nullopt;
        const double clock = time - packedTiming.delay;
        auto [passes, fraction] = packedTiming.timing().beat(clock, false);
        if (const auto eased = std::ranges::find(block.easedLanes, lane, &EasedLane::first);
            eased != block.easedLanes.end())
            fraction = (*eased->second)(fraction);
        const Body body = block.bodies[lane];
        return placementBy(block.motions[lane],
                           Context{body, packedTiming.timing(), body.rest(), clock, passes + fraction});
    }

private:
    struct {
        std::vector<PackedTiming> packedTiming;
        std::vector<Body> bodies;
        std::vector<Motion> motions;
        std::vector<EasedLane> easedLanes;
        KeyedColumns keys;
    } m_next;
    unsigned m_count = 0;
    ColumnStore m_columns;
    EaseStore m_eases;
    std::vector<Block<Motion>> m_blocks;
    std::size_t m_solvedBlock = 0;
    double m_solvedTime = -1;
    Results m_results;
};

} // namespace epicycle::batch
