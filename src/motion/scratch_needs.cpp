#include "motion/scratch_needs.h"

namespace epicycle {

ScratchNeeds ScratchNeeds::of(const Scene& scene)
{
    const auto raise = [](std::size_t& count, std::size_t more) {
        count = std::min(count + more, mostRemembered);
    };
    ScratchNeeds needs;
    // For each instance, at how many other times its dependants ask for it.
    std::vector<std::size_t> times(scene.instances().size());
    for (auto index = static_cast<InstanceIndex>(times.size()) - 1; index >= 0; --index) {
        const Instance& instance = scene.instances()[index];
        const auto steps = scene.steps(index);
        const auto balls = static_cast<std::size_t>(
            std::ranges::count_if(steps, [](const Step& step) { return step.action->type().runsOnTics; }));
        const bool looksBack =
            std::ranges::any_of(steps, [](const Step& step) { return step.action->type().looksBack; });
        constexpr std::size_t segmentsInRoundedStar = 4 * 360 + 2; // No keyed shape has more.
        if (std::ranges::any_of(steps, [](const Step& step) {
                return step.action->type().followsOutline && !step.extras->pathLine;
            }))
            needs.pathSegments = segmentsInRoundedStar;
        // A ball asks the steps before it about two tics and its end, and any balls among those do the same.
        const std::size_t clocks = steps.size() > 1 ? 1 + balls * (2 * balls + 3) : 1;
        std::size_t ownTimes = 0;
        raise(ownTimes, looksBack || instance.delay > 0 ? 2 * steps.size() * clocks : 0);
        if (times[index] + ownTimes == 0)
            continue;

        raise(needs.placements, times[index]);
        raise(needs.requests, 1 + 2 * (steps.size() + ownTimes) * (1 + balls));
        needs.incomingPoses = std::max(needs.incomingPoses, clocks - 1);
        const std::size_t asked = std::min<std::uint64_t>(
            times[index] + std::uint64_t{1 + times[index]} * ownTimes, mostRemembered);
        if (instance.parent != noIndex)
            raise(times[instance.parent], asked);
        for (const Step& step : steps) {
            if (step.pivot != noIndex)
                raise(times[step.pivot], asked);
        }
    }
    return needs;
}

} // namespace epicycle
