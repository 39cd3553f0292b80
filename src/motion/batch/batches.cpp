#include "motion/batch/batches.h"

#include "motion/batch/shots.h"
#include "motion/batch/stream.h"

namespace epicycle {
namespace {

using namespace batch;

struct Slot {
    enum class Kind : std::uint8_t { None, PackedRotateAround, Circle, Orbit, Ball, Shot };

    Kind kind = Kind::None;
    std::uint8_t runLength = 1; ///< How many instances from this one on are neighbouring lanes of one block.
    unsigned place = 0; ///< Among those of its kind.
    InstanceIndex parent = noIndex;
    InstanceIndex pivot = noIndex;

    /// Adds the pivot and the parent to what a lane gives.
    Placement complete(Placement local, const auto& placementOf) const
    {
        if (pivot != noIndex)
            local.transform.origin += pivotBy(placementOf);
        return parent == noIndex ? local : placementOf(parent) * local;
    }

    Vec2 pivotBy(const auto& placementOf) const
    {
        const Vec2 onStage = placementOf(pivot).position();
        return parent == noIndex ? onStage : placementOf(parent).transform.unmap(onStage);
    }
};

/// Spike balls work in integers and look at other times, so they go one by one, and gain only by being
/// compact.
struct Ball {
    PackedTiming packedTiming;
    Vec2 scale;
    double opacity = 1;
    Spin spin;
};

// A wait is packed as a delay. With both, the sum would differ in its last bit.
bool canBePacked(const Instance& instance, const Step& step)
{
    const bool isUnfired = instance.emits && !step.action->type().emits; // It emits in another animation.
    return !isUnfired && (instance.delay == 0 || step.wait == 0);
}

} // namespace

class Batches::State {
public:
    explicit State(const Scene& scene)
        : m_animation(scene.animation())
        , m_slots(scene.instances().size())
    {
        for (InstanceIndex index = 0; index < std::ssize(m_slots); ++index) {
            if (const auto steps = scene.steps(index);
                steps.size() == 1 && canBePacked(scene.instances()[index], steps.front()))
                m_slots[index] = add(scene.instances()[index], steps.front());
        }
        m_rotateArounds.closeBlock();
        m_circles.closeBlock();
        m_orbits.closeBlock();
        m_shots.closeBlock();
        for (std::size_t next = m_slots.size(); next-- > 1;) {
            if (m_slots[next].kind == m_slots[next - 1].kind && m_slots[next].place % laneCount != 0)
                m_slots[next - 1].runLength = static_cast<std::uint8_t>(m_slots[next].runLength + 1);
        }
    }

    void place(double time, std::span<Placement> frame, InstanceIndex& count, const LookUp& lookUp)
    {
        for (bool goesOn = true; goesOn && count < std::ssize(frame);) {
            const Slot& slot = m_slots[count];
            if (slot.kind == Slot::Kind::PackedRotateAround) {
                goesOn = placeRun(m_rotateArounds.resultsOf(slot.place / laneCount, time), frame, count);
            } else if (slot.kind == Slot::Kind::Circle) {
                goesOn = placeRun(m_circles.resultsOf(slot.place / laneCount, time), frame, count);
            } else if (slot.kind == Slot::Kind::Orbit) {
                goesOn = placeRun(m_orbits.resultsOf(slot.place / laneCount, time), frame, count);
            } else if (slot.kind == Slot::Kind::Ball && m_balls[slot.place].packedTiming.isRunningAt(time)) {
                const Placement local = placeBall(slot, time, lookUp);
                frame[count++] = slot.parent == noIndex ? local : frame[slot.parent] * local;
            } else if (slot.kind == Slot::Kind::Shot) {
                const Shots::SourceAt sourceAt = [this, &lookUp](const Instance& instance, const Step& step,
                                                                 double fired) {
                    return sourceOf(instance, step, m_animation.lookBack(fired), lookUp);
                };
                goesOn = placeRun(m_shots.resultsOf(slot.place / laneCount, time, sourceAt), frame, count);
            } else {
                goesOn = false;
            }
        }
    }

private:
    struct BallContext : Context {
        State& state;
        const Slot& slot;
        const LookUp& lookUp;
        double sceneTime;
        double delay;

        Vec2 pivotAt(double otherClock) const
        {
            const double time =
                otherClock == clock ? sceneTime : state.m_animation.lookBack(otherClock + delay);
            return state.pivotOfBall(slot, time, lookUp);
        }
    };

    struct RecentPivot {
        InstanceIndex pivot = noIndex;
        InstanceIndex parent = noIndex;
        double time = 0;
        Vec2 position;
    };

    Slot add(const Instance& instance, const Step& step)
    {
        Slot slot{.parent = instance.parent, .pivot = step.pivot};
        const auto take = [&slot](Slot::Kind kind, std::optional<unsigned> place) {
            slot.kind = place ? kind : Slot::Kind::None;
            slot.place = place.value_or(0);
        };
        if (const auto swing = PackedRotateAround::of(step.effect())) {
            take(Slot::Kind::PackedRotateAround, m_rotateArounds.add(instance, step, *swing));
        } else if (const auto circle = CircleOrbit::of(step.effect())) {
            take(Slot::Kind::Circle, m_circles.add(instance, step, *circle));
        } else if (const auto orbit = MildOrbit::of(step.effect())) {
            take(Slot::Kind::Orbit, m_orbits.add(instance, step, *orbit));
        } else if (Shots::canTake(instance, step)) {
            take(Slot::Kind::Shot, m_shots.add(instance, step, m_animation.wraps()));
            slot.pivot = noIndex; // A shot leaves it behind.
        } else if (const auto spin = instance.poseKeys ? std::nullopt : Spin::of(instance, step)) {
            slot.kind = Slot::Kind::Ball;
            slot.place = static_cast<unsigned>(m_balls.size());
            m_balls.push_back(
                {PackedTiming::of(instance, step), instance.rest.scale, instance.rest.opacity, *spin});
        }
        return slot;
    }

    /// False if it stops at a lane that is not running.
    [[gnu::flatten]] bool placeRun(const Results& results, std::span<Placement> frame,
                                   InstanceIndex& count) const
    {
        const InstanceIndex end = count + m_slots[count].runLength;
        InstanceIndex index = count;
        for (auto lane = m_slots[index].place % laneCount; index < end && results.isRunning[lane] > 0;
             ++index, ++lane)
            frame[index] = m_slots[index].complete(results[lane],
                                                   [frame](InstanceIndex i) -> auto& { return frame[i]; });
        count = index;
        return index == end;
    }

    static Affine sourceOf(const Instance& instance, const Step& step, double time, const LookUp& lookUp)
    {
        if (step.pivot == noIndex)
            return {.origin = step.pivotAtStart};
        const Affine onStage = lookUp(step.pivot, time).transform;
        return instance.parent == noIndex ? onStage
                                          : lookUp(instance.parent, time).transform.inverse() * onStage;
    }

    EPICYCLE_VECTORISED Placement placeBall(const Slot& slot, double time, const LookUp& lookUp)
    {
        const auto& [packedTiming, scale, opacity, spin] = m_balls[slot.place];
        const Body body{.scaleX = scale.x,
                        .scaleY = scale.y,
                        .opacity = opacity}; // The spike ball sets the position and rotation.
        return placementBy(
            spin, BallContext{{body, packedTiming.timing(), body.rest(), time - packedTiming.delay, 0},
                              *this,
                              slot,
                              lookUp,
                              time,
                              packedTiming.delay});
    }

    // Neighbouring balls mostly share their centre and their tics, and a smooth one asks about two tics.
    Vec2 pivotOfBall(const Slot& ball, double time, const LookUp& lookUp)
    {
        for (const RecentPivot& recent : m_recentPivots) {
            if (recent.pivot == ball.pivot && recent.parent == ball.parent && recent.time == time)
                return recent.position;
        }
        const Vec2 position =
            ball.pivotBy([&](InstanceIndex instance) { return placeAlone(instance, time, lookUp); });
        m_recentPivots = {RecentPivot{ball.pivot, ball.parent, time, position}, m_recentPivots[0]};
        return position;
    }

    [[gnu::noinline]] EPICYCLE_VECTORISED Placement placeAlone(InstanceIndex instance, double time,
                                                               const LookUp& lookUp) const
    {
        const Slot& slot = m_slots[instance];
        std::optional<Placement> local;
        if (slot.kind == Slot::Kind::PackedRotateAround)
            local = m_rotateArounds.alone(slot.place, time);
        else if (slot.kind == Slot::Kind::Circle)
            local = m_circles.alone(slot.place, time);
        else if (slot.kind == Slot::Kind::Orbit)
            local = m_orbits.alone(slot.place, time);
        return local ? slot.complete(*local, [&](InstanceIndex other) { return lookUp(other, time); })
                     : lookUp(instance, time);
    }

    const Animation& m_animation;
    std::vector<Slot> m_slots;
    Stream<PackedRotateAround> m_rotateArounds;
    Stream<CircleOrbit> m_circles;
    Stream<MildOrbit> m_orbits;
    std::vector<Ball> m_balls;
    Shots m_shots;
    std::array<RecentPivot, 2> m_recentPivots;
};

Batches::Batches(const Scene& scene)
    : m_state(std::make_unique<State>(scene))
{
}

Batches::~Batches() = default;

void Batches::place(double time, std::span<Placement> frame, InstanceIndex& count, const LookUp& lookUp)
{
    m_state->place(time, frame, count, lookUp);
}

} // namespace epicycle
