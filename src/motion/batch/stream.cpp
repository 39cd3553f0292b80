#include "motion/batch/stream.h"

namespace epicycle::sole {
namespace {

template <class Motion>
void solveLanes(const Block<Motion>& block, double time, Results& results)
{
    // The lanes are copied, so that the compiler knows that writing results does not move their columns.
    Column passes;
    Column fractions;
    forEachLane([&, clockworks = block.clockwork](std::size_t lane) {
        const Clockwork clockwork = clockworks[lane];
        const Timing::Beat beat = clockwork.timing().beat(time - clockwork.delay, false);
        passes[lane] = beat.passes;
        fractions[lane] = beat.fraction;
        results.isRunning[lane] = clockwork.isRunningAt(time) ? 1 : 0;
    });
    for (const auto& [lane, ease] : block.easedLanes)
        fractions[lane] = (*ease)(fractions[lane]);
    forEachLane(
        [&, clockworks = block.clockwork, bodies = block.bodies, motions = block.motions](std::size_t lane) {
            const Clockwork clockwork = clockworks[lane];
            const Body body = bodies[lane];
            results.set(lane, placementBy(motions[lane],
                                          Context{body, clockwork.timing(), body.rest(),
                                                  time - clockwork.delay, passes[lane] + fractions[lane]}));
        });
}

EPICYCLE_VECTORISED void solveWidely(const Block<Swing>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

EPICYCLE_VECTORISED void solveWidely(const Block<MildOrbit>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

} // namespace

void solve(const Block<Swing>& block, double time, Results& results)
{
    solveWidely(block, time, results);
}

void solve(const Block<MildOrbit>& block, double time, Results& results)
{
    solveWidely(block, time, results);
}

} // namespace epicycle::sole
