#include "motion/batch/shots.h"

namespace epicycle::batch {

namespace {

EPICYCLE_VECTORISED void findBeats(const Lanes<Shots::Record>& lanes, double time, Column& passes,
                                   Column& fractions, Column& isInFlight)
{
    forEachLane([&, lanes](std::size_t lane) {
        const Shots::Record record = lanes[lane];
        const Timing timing{record.start, record.duration, record.repeat};
        const double own = time - record.wait;
        const Timing::Beat beat = timing.beat(own, false);
        passes[lane] = beat.passes;
        fractions[lane] = beat.fraction;
        isInFlight[lane] =
            (hasReached(own, record.start) || record.hasAlwaysRun != 0) && !hasReached(own, timing.end()) ? 1
                                                                                                          : 0;
    });
}

template <bool FliesOutward>
void fly(const Lanes<Shots::Record>& lanes, const Shots::Muzzles& muzzles, const Column& progress,
         Results& results)
{
    forEachLane([&, lanes](std::size_t lane) {
        const Shots::Record r = lanes[lane];
        Pose pose{.rotation = r.rotation, .scale = {r.scaleX, r.scaleY}, .opacity = r.opacity};
        const Emit emitter{.speed = r.speed,
                           .radius = r.radius,
                           .acceleration = r.acceleration,
                           .curl = r.curl,
                           .gravity = {r.gravityX, r.gravityY},
                           .upright = r.upright != 0,
                           .endScale = r.endScale,
                           .endOpacity = r.endOpacity};
        emitter.fly<FliesOutward>(pose, {{muzzles.x[lane], muzzles.y[lane]}, muzzles.direction[lane]},
                                  progress[lane], r.duration);
        pose.clampOpacity();
        results.set(lane, Placement::of(pose));
    });
}

EPICYCLE_VECTORISED void flyOutward(const Lanes<Shots::Record>& lanes, const Shots::Muzzles& muzzles,
                                    const Column& progress, Results& results)
{
    fly<true>(lanes, muzzles, progress, results);
}

} // namespace

unsigned Shots::add(const Instance& instance, const Step& step, bool projectLoops)
{
    const auto lane = static_cast<unsigned>(m_blocks.size() * laneCount + m_nextMembers.size());
    const Timing& timing = step.action->timing;
    const Pose& rest = instance.rest;
    const auto& e = std::get<Emit>(step.effect());
    m_nextRecords.push_back({step.wait, timing.start, timing.duration, timing.repeat,
                             timing.hasAlwaysRun(projectLoops) ? 1.0 : 0.0, rest.rotation, rest.scale.x,
                             rest.scale.y, rest.opacity, e.speed, e.radius, e.acceleration, e.curl,
                             e.gravity.x, e.gravity.y, e.upright ? 1.0 : 0.0, e.endScale, e.endOpacity});
    m_nextMembers.emplace_back(&instance, &step);
    if (m_nextMembers.size() == laneCount)
        closeBlock();
    return lane;
}

void Shots::closeBlock()
{
    if (m_nextMembers.empty())
        return;
    const bool isPlain = std::ranges::all_of(m_nextMembers, [](const Member& member) {
        const Timing& timing = member.second->action->timing;
        return timing.ease.family == Ease::Family::Linear
               && std::get<Emit>(member.second->effect()).fliesOutward(timing.duration);
    });
    m_blocks.push_back({{m_nextRecords, m_columns}, std::exchange(m_nextMembers, {}), isPlain});
    m_nextRecords.clear();
    for (Muzzles& muzzles : m_blocks.back().fired)
        muzzles.passes.fill(endless);
}

const Results& Shots::resultsOf(std::size_t block, double time, const SourceAt& sourceAt)
{
    if (std::exchange(m_solved, {block, time}) == std::pair(block, time))
        return m_results;
    auto& [records, members, isPlain, fired] = m_blocks[block];
    Muzzles now{};
    Column progress;
    findBeats(records, time, now.passes, progress, m_results.isRunning);
    for (std::size_t lane = 0; lane < members.size(); ++lane) {
        if (m_results.isRunning[lane] == 0)
            continue;
        const auto [instance, step] = members[lane];
        Muzzles& known =
            fired[static_cast<std::size_t>(static_cast<std::int64_t>(now.passes[lane])) % fired.size()];
        if (std::exchange(known.passes[lane], now.passes[lane]) != now.passes[lane]) {
            const Timing& timing = step->action->timing;
            const Affine source =
                sourceAt(*instance, *step, timing.start + step->wait + now.passes[lane] * timing.duration);
            const Emit::Muzzle muzzle = std::get<Emit>(step->effect()).muzzleAt(source, step->lead);
            std::tie(known.x[lane], known.y[lane], known.direction[lane]) =
                std::tie(muzzle.position.x, muzzle.position.y, muzzle.direction);
        }
        std::tie(now.x[lane], now.y[lane], now.direction[lane]) =
            std::tie(known.x[lane], known.y[lane], known.direction[lane]);
        if (!isPlain)
            progress[lane] = step->action->timing.progress(time - step->wait, true);
    }
    (isPlain ? flyOutward : fly<false>)(records, now, progress, m_results);
    return m_results;
}

} // namespace epicycle::batch
