#include "motion/batches.h"

#include "motion/lanes.h"
#include "motion/sole_action.h"

#include <map>

// One copy of the function for each width of vector, of which the loader picks the best that the processor
// has.
#if defined(__x86_64__) && defined(__GLIBC__) && !defined(__clang__) && !defined(__SANITIZE_THREAD__)
#define EPICYCLE_VECTORISED [[gnu::flatten, gnu::target_clones("avx512f", "avx2", "default")]]
#else
#define EPICYCLE_VECTORISED
#endif

namespace epicycle {
namespace {

using namespace sole;

template <class Motion>
struct Block {
    Lanes<Clockwork> clockwork;
    Lanes<Body> bodies;
    Lanes<Motion> motions;
    std::vector<std::pair<std::size_t, const Ease*>> easedLanes;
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
            Pose pose = body.rest();
            motions[lane].apply(pose, {body, clockwork.timing(), body.rest(), time - clockwork.delay,
                                       passes[lane] + fractions[lane]});
            pose.clampOpacity();
            results.set(lane, Placement::of(pose));
        });
}

EPICYCLE_VECTORISED void solve(const Block<Swing>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

EPICYCLE_VECTORISED void solve(const Block<MildOrbit>& block, double time, Results& results)
{
    solveLanes(block, time, results);
}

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
    /// Returns the instance's lane, counted through all blocks.
    unsigned add(const Instance& instance, const Step& step, const Motion& motion)
    {
        const Timing& timing = step.action->timing;
        if (timing.ease.family != Ease::Family::Linear)
            m_next.easedLanes.emplace_back(m_next.bodies.size(), m_eases.keep(timing.ease));
        m_next.clockwork.push_back(Clockwork::of(instance, timing));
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
        m_blocks.push_back({{m_next.clockwork, m_columns},
                            {m_next.bodies, m_columns},
                            {m_next.motions, m_columns},
                            std::exchange(m_next.easedLanes, {})});
        m_next.clockwork.clear();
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

private:
    struct {
        std::vector<Clockwork> clockwork;
        std::vector<Body> bodies;
        std::vector<Motion> motions;
        std::vector<std::pair<std::size_t, const Ease*>> easedLanes;
    } m_next;
    unsigned m_count = 0;
    ColumnStore m_columns;
    EaseStore m_eases;
    std::vector<Block<Motion>> m_blocks;
    std::size_t m_solvedBlock = 0;
    double m_solvedTime = -1;
    Results m_results;
};

struct Route {
    enum class Kind : std::uint8_t { None, Swing, Orbit, Ball };

    Kind kind = Kind::None;
    unsigned place = 0; ///< Among those of its kind.
    InstanceIndex parent = noIndex;
    InstanceIndex pivot = noIndex;
};

/// Spike balls work in integers and look at other times, so they go one by one, and gain only by being
/// compact.
struct Ball {
    Clockwork clockwork;
    Body body;
    Spin spin;
};

struct BallContext : Context {
    const Route& route;
    const Batches::LookUp& lookUp;
    double sceneTime;
    double delay;

    Vec2 pivotAt(double otherClock) const
    {
        const double time = otherClock == clock ? sceneTime : otherClock + delay;
        const Vec2 onStage = lookUp(route.pivot, time).position();
        return route.parent == noIndex ? onStage : lookUp(route.parent, time).transform.unmap(onStage);
    }
};

[[gnu::flatten]] Placement solve(const Ball& ball, const Route& route, double time,
                                 const Batches::LookUp& lookUp)
{
    const auto& [clockwork, body, spin] = ball;
    Pose pose = body.rest();
    spin.apply(pose, BallContext{{body, clockwork.timing(), body.rest(), time - clockwork.delay, 0},
                                 route,
                                 lookUp,
                                 time,
                                 clockwork.delay});
    pose.clampOpacity();
    return Placement::of(pose);
}

} // namespace

struct Batches::State {
    Stream<Swing> swings;
    Stream<MildOrbit> orbits;
    std::vector<Ball> balls;
    std::vector<Route> routes;

    Route add(const Instance& instance, const Step& step)
    {
        Route route{.parent = instance.parent, .pivot = step.pivot};
        if (const auto swing = Swing::of(*step.action)) {
            route.kind = Route::Kind::Swing;
            route.place = swings.add(instance, step, *swing);
        } else if (const auto orbit = MildOrbit::of(*step.action)) {
            route.kind = Route::Kind::Orbit;
            route.place = orbits.add(instance, step, *orbit);
        } else if (const auto spin = Spin::of(*step.action)) {
            route.kind = Route::Kind::Ball;
            route.place = static_cast<unsigned>(balls.size());
            balls.push_back({Clockwork::of(instance, step.action->timing), Body::of(instance, step), *spin});
        }
        return route;
    }
};

Batches::Batches(const Scene& scene)
    : m_state(std::make_unique<State>())
{
    m_state->routes.resize(scene.instances().size());
    for (InstanceIndex index = 0; index < std::ssize(scene.instances()); ++index) {
        if (const auto steps = scene.steps(index); steps.size() == 1)
            m_state->routes[index] = m_state->add(scene.instances()[index], steps.front());
    }
    m_state->swings.closeBlock();
    m_state->orbits.closeBlock();
}

Batches::~Batches() = default;

void Batches::place(double time, std::span<Placement> frame, InstanceIndex& count, const LookUp& lookUp)
{
    auto& [swings, orbits, balls, routes] = *m_state;
    for (; count < std::ssize(frame); ++count) {
        const Route& route = routes[count];
        if (route.kind == Route::Kind::None)
            return;
        if (route.kind == Route::Kind::Ball) {
            if (!balls[route.place].clockwork.isRunningAt(time))
                return;
            const Placement local = solve(balls[route.place], route, time, lookUp);
            frame[count] = route.parent == noIndex ? local : frame[route.parent] * local;
            continue;
        }

        const std::size_t block = route.place / laneCount;
        const std::size_t lane = route.place % laneCount;
        const Results& results =
            route.kind == Route::Kind::Swing ? swings.resultsOf(block, time) : orbits.resultsOf(block, time);
        if (results.isRunning[lane] < 1)
            return;
        Placement local = results[lane];
        if (route.parent == noIndex) {
            if (route.pivot != noIndex)
                local.transform.origin += frame[route.pivot].position();
            frame[count] = local;
        } else {
            const Placement& parent = frame[route.parent];
            if (route.pivot != noIndex)
                local.transform.origin += parent.transform.unmap(frame[route.pivot].position());
            frame[count] = parent * local;
        }
    }
}

} // namespace epicycle
