#include "motion/batch/stream.h"

namespace epicycle::batch {
namespace {

template <class Motion>
void solveLanes(const Block<Motion>& block, double time, Results& results)
{
    // The lanes are copied, so that the compiler knows that writing results does not move their columns.
    Column passes;
    Column fractions;
    forEachLane([&, packedTimings = block.packedTiming](std::size_t lane) {
        const PackedTiming packedTiming = packedTimings[lane];
        const Timing::Beat beat = packedTiming.timing().beat(time - packedTiming.delay, false);
        passes[lane] = beat.passes;
        fractions[lane] = beat.fraction;
        results.isRunning[lane] = packedTiming.isRunningAt(time) ? 1 : 0;
    });
    for (const auto& [lane, ease] : block.easedLanes)
        fractions[lane] = (*ease)(fractions[lane]);
    forEachLane([&](std::size_t lane) { fractions[lane] += passes[lane]; });

    Lanes<Body> bodies = block.bodies;
    Lanes<Motion> motions = block.motions;
    const Column* progress = &fractions;
    KeyedColumns::Scratch scratch;
    block.keys.apply(time, scratch, [&](std::size_t field) -> const Column*& {
        if (field == KeyedColumns::progress)
            return progress;
        return field < KeyedColumns::firstOfMotion ? bodies.column(field)
                                                   : motions.column(field - KeyedColumns::firstOfMotion);
    });

    forEachLane([&, packedTimings = block.packedTiming, bodies, motions, progress](std::size_t lane) {
        const PackedTiming packedTiming = packedTimings[lane];
        const Body body = bodies[lane];
        results.set(lane, placementBy(motions[lane], Context{body, packedTiming.timing(), body.rest(),
                                                             time - packedTiming.delay, (*progress)[lane]}));
    });
}

EPICYCLE_VECTORISED void solveWidely(const Block<PackedRotateAround>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

EPICYCLE_VECTORISED void solveWidely(const Block<CircleOrbit>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

EPICYCLE_VECTORISED void solveWidely(const Block<MildOrbit>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

} // namespace

// The clones stay in this file, so that callers need none of their attributes.

void solve(const Block<PackedRotateAround>& block, double time, Results& results)
{
    solveWidely(block, time, results);
}

void solve(const Block<CircleOrbit>& block, double time, Results& results)
{
    solveWidely(block, time, results);
}

void solve(const Block<MildOrbit>& block, double time, Results& results)
{
    solveWidely(block, time, results);
}

} // namespace epicycle::batch
