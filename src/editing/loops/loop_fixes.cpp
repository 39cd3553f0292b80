#include "editing/loops/loop_fixes.h"

#include "editing/keys/key_clips.h"
#include "editing/loops/loop_returns.h"
#include "editing/loops/loop_rounding.h"
#include "editing/time/duration.h"
#include "model/text.h"
#include "motion/analysis/seam.h"

#include <ranges>
#include <set>

namespace epicycle {
namespace {

constexpr double longestLoop = 600; // Seconds.
constexpr std::int64_t mostFramesTried = 40'000;

SharedScene compiled(Project project)
{
    Problems none; // Only angles and times change, which cannot break the graph.
    return Scene::compile(std::move(project), none);
}

bool isSeamless(const Project& project, const CancelCheck& check)
{
    return SeamFinder(compiled(project), check).misses().empty();
}

/// For each node, whether it misses its start, or one that misses depends on it.
std::vector<bool> nodesToBlame(const SharedScene& scene, const CancelCheck& check)
{
    std::vector<bool> toBlame(scene->project().nodes.size());
    for (const SeamMiss& miss : SeamFinder(scene, check).misses())
        toBlame[miss.node] = true;
    const auto order = scene->graph().order();
    for (const NodeIndex node : order | std::views::reverse) {
        for (const NodeIndex dependency : scene->graph().dependencies(node))
            toBlame[dependency] = toBlame[dependency] || toBlame[node];
    }
    return toBlame;
}

std::string lengthText(std::int64_t frames, double fps)
{
    return roundedText(static_cast<double>(frames) / fps, 3) + " s (" + std::to_string(frames) + " frames)";
}

/// Rounds the turns, passes and flipbooks of only the nodes to blame.
std::optional<LoopFix> wholeTurns(const SharedScene& scene, const std::string& done, const CancelCheck& check)
{
    const std::vector<bool> toBlame = nodesToBlame(scene, check);
    const Settings& settings = scene->settings();
    const double time = timeOfSeam(settings) - startOfLoop(settings);
    for (const bool mayChangePlaces : {true, false}) {
        Project project = scene->project();
        std::vector<std::string> turns;
        std::vector<std::string> rates;
        std::vector<std::string> passes;
        for (std::size_t i = 0; i < project.nodes.size(); ++i) {
            if (!toBlame[i])
                continue;
            editNode(project.nodes[i], [&](Node& node) {
                roundSweeps(node, settings, mayChangePlaces, turns);
                roundFrameRate(node, time, settings.fps, rates);
                roundPasses(node, settings, passes);
            });
        }
        if (!isSeamless(project, check))
            continue;
        std::string text = done;
        const auto tell = [&text](const std::vector<std::string>& changes, const std::string& what) {
            if (changes.empty())
                return;
            text += text.empty() ? "" : ", and ";
            text += changes.size() == 1
                        ? changes.front()
                        : "round " + std::to_string(changes.size()) + what + " to the nearest that close";
        };
        tell(turns, " angles");
        tell(passes, " lifetimes and laps");
        tell(rates, " flipbooks' frame rates");
        if (!rates.empty() && settings.hasSeveralAnimations())
            text += ", in every animation";
        return LoopFix{text, std::move(project)};
    }
    return std::nullopt;
}

/// The project with every action that reaches the end carrying on at its pace, and the time that the slowest
/// motion needs to show in full.
std::pair<Project, double> carryingOn(const Project& source)
{
    Project project{source.settings, {}};
    const double start = source.settings.animation().loopStart();
    double needed = start + 1 / source.settings.fps;
    for (const SharedNode& shared : source.nodes) {
        Node node = *shared;
        if (const shape::Image* flipbook = runningFlipbook(node))
            needed = std::max(needed, start + flipbook->frames / flipbook->frameRate);
        for (Action& action : node.actions) {
            Timing& timing = action.timing;
            const auto* ball = action.as<SpikeBall>();
            const double* sweep = sweepOf(action);
            const bool repeats =
                timing.duration > timeTolerance
                && (ball || sweep || action.type().followsOutline || timing.yoyo || timing.repeat > 1);
            // Keys on its speed end where it does, so it cannot carry on.
            if (repeats && hasReached(timing.playsUntil(), source.settings.animation().duration)
                && !clipsOn(node, {Part::Action, Keyable::progressInfo.key, action.serial}).empty())
                return {source, endless};
            if (!repeats || !hasReached(timing.playsUntil(), source.settings.animation().duration)) {
                needed = std::max(needed, timing.playsUntil());
                continue;
            }
            timing.repeat = endless;
            double period = timing.yoyo ? 2 * timing.duration : timing.duration;
            if (ball && ball->speed.fixed != 0)
                period =
                    repeatingTurn(node, action) / std::abs(ball->speed.degreesPerTic()) / srb2::ticsPerSecond;
            else if (sweep && *sweep != 0 && !timing.yoyo && timing.ease == Ease{})
                period *= repeatingTurn(node, action) / std::abs(*sweep);
            needed = std::max(needed, std::max(start, timing.start) + period);
        }
        project.add(std::move(node));
    }
    return {std::move(project), needed};
}

std::optional<LoopFix> shortestDuration(const Project& source, const CancelCheck& check)
{
    auto [project, needed] = carryingOn(source);
    const double fps = source.settings.fps;
    SeamFinder finder(compiled(project), check);
    const std::int64_t first = std::max<std::int64_t>(1, framesBefore(std::min(needed, longestLoop), fps));
    const std::int64_t end = std::min(framesBefore(longestLoop, fps), first + mostFramesTried);
    for (std::int64_t frames = first; frames < end; ++frames) {
        project.settings.animation().duration = static_cast<double>(frames) / fps;
        // The finder's looks back wrap at the old duration, so its yes is checked again at the new one.
        if (finder.closesAt(project.settings.animation().duration) && isSeamless(project, check))
            return LoopFix{"make it last " + lengthText(frames, fps) + ", keeping every speed",
                           std::move(project)};
    }
    return std::nullopt;
}

/// From the loop's first frame to a time.
double ticsRun(const Action& ball, const Settings& settings, double time)
{
    const auto by = [&ball](double elapsed) {
        return ball.as<SpikeBall>()->smooth ? elapsed * srb2::ticsPerSecond
                                            : SpikeBall::callsMade({.repeat = endless}, elapsed) - 1;
    };
    return by(time - ball.timing.start) - by(std::max(0.0, startOfLoop(settings) - ball.timing.start));
}

/// Whether every spike ball that runs to the end is back where it began at this time.
bool spikeBallsFit(const Project& project, double time)
{
    for (const SharedNode& node : project.nodes) {
        for (const Action& action : node->actions) {
            const auto* ball = action.as<SpikeBall>();
            if (!ball || !hasReached(action.timing.end(), project.settings.animation().duration))
                continue;
            const double tics = ticsRun(action, project.settings, time);
            const double miss =
                std::abs(std::remainder(tics * ball->speed.degreesPerTic(), repeatingTurn(*node, action)));
            if (tics < 1 || miss > 0.1 || toRadians(miss) * std::abs(ball->speed.radius()) > 0.25)
                return false;
        }
    }
    return true;
}

/// A spike ball's speed is its radius, so the duration gives way to the balls, and the other turns to the
/// duration.
std::optional<LoopFix> durationOfSpikeBalls(const Project& source, const CancelCheck& check)
{
    const double fps = source.settings.fps;
    const std::int64_t now = framesBefore(source.settings.animation().duration, fps);
    if (spikeBallsFit(source, static_cast<double>(now) / fps))
        return std::nullopt;
    for (std::int64_t step = 1; step < mostFramesTried; ++step) {
        check();
        for (const std::int64_t frames : {now + step, now - step}) {
            const double duration = static_cast<double>(frames) / fps;
            // A tic can span frames, and the game's own loop ends at the first of them.
            if (hasReached(source.settings.animation().loopFrom, duration) || duration > longestLoop
                || !spikeBallsFit(source, duration)
                || (frames > 1 && spikeBallsFit(source, duration - 1 / fps)))
                continue;
            Project project = source;
            setDuration(project, duration);
            return wholeTurns(compiled(std::move(project)),
                              (frames > now ? "stretch it to " : "shorten it to ") + lengthText(frames, fps)
                                  + " to fit the spike balls",
                              check);
        }
    }
    return std::nullopt;
}

std::optional<LoopFix> spikeBallSpeeds(Project project, const CancelCheck& check)
{
    double largestChange = 0;
    for (SharedNode& shared : project.nodes) {
        editNode(shared, [&](Node& node) {
            for (Action& action : node.actions) {
                auto* ball = action.as<SpikeBall>();
                const double tics =
                    ball ? ticsRun(action, project.settings, timeOfSeam(project.settings)) : 0;
                if (tics < 1 || ball->speed.fixed == 0)
                    continue;
                const double unit = repeatingTurn(node, action);
                const double perTic = ball->speed.degreesPerTic();
                const double turned = std::max(1.0, std::round(tics * std::abs(perTic) / unit)) * unit;
                const Speed speed = Speed::ofTurn(std::copysign(turned, perTic), tics);
                largestChange = std::max(largestChange, std::abs(speed.radius() - ball->speed.radius()));
                ball->speed = speed;
            }
        });
    }
    if (largestChange == 0)
        return std::nullopt;
    return wholeTurns(compiled(std::move(project)),
                      "adjust the spike balls' speeds, which changes a radius by up to "
                          + roundedText(largestChange, 1) + " px",
                      check);
}

std::vector<LoopFix> fixesOfTurns(const SharedScene& scene, const CancelCheck& check)
{
    std::vector<LoopFix> fixes;
    const auto offer = [&fixes](std::optional<LoopFix> fix) {
        if (fix)
            fixes.push_back(std::move(*fix));
    };
    offer(wholeTurns(scene, {}, check));
    auto stretched = durationOfSpikeBalls(scene->project(), check);
    auto shortest = shortestDuration(scene->project(), check);
    // At one length, nobody could tell the two apart.
    if (!stretched || !shortest
        || stretched->project.settings.animation().duration
               != shortest->project.settings.animation().duration)
        offer(std::move(stretched));
    offer(std::move(shortest));
    const auto isNearLength = [&scene](const LoopFix& fix) {
        return fix.project.settings.animation().duration <= 2 * scene->animation().duration;
    };
    if (std::ranges::none_of(fixes, isNearLength))
        offer(spikeBallSpeeds(scene->project(), check));
    return fixes;
}

/// Brings back what has moved, grown or faded, and fixes any turns that still miss.
std::vector<LoopFix> fixesWithReturns(const SharedScene& scene, const CancelCheck& check)
{
    const std::vector<OneWayAction> oneWay = findOneWayActions(scene->project(), nodesToBlame(scene, check));
    if (oneWay.empty())
        return {};
    std::set<std::size_t> nodes;
    for (const OneWayAction& action : oneWay)
        nodes.insert(action.node);
    const std::string who = nodes.size() == 1 ? scene->project().nodes[*nodes.begin()]->displayName()
                                              : std::to_string(nodes.size()) + " nodes";
    const std::string done = "have " + who + " go there and back";

    Project returning = withReturns(scene->project(), oneWay);
    if (isSeamless(returning, check))
        return {{done, std::move(returning)}};
    std::vector<LoopFix> fixes;
    for (LoopFix& fix : fixesOfTurns(compiled(returning), check)) {
        // The fix may have changed the duration, so the returns are made again for the new one.
        Project project = withReturns(withoutReturns(std::move(fix.project), oneWay), oneWay);
        if (isSeamless(project, check))
            fixes.push_back({done + ", and " + fix.description, std::move(project)});
    }
    return fixes;
}

} // namespace

std::vector<LoopFix> findLoopFixes(const SharedScene& scene, const CancelCheck& checkCancelled)
{
    if (SeamFinder(scene, checkCancelled).misses().empty())
        return {};
    std::vector<LoopFix> fixes = fixesOfTurns(scene, checkCancelled);
    if (fixes.empty())
        fixes = fixesWithReturns(scene, checkCancelled);
    for (LoopFix& fix : fixes)
        fix.description.front() = static_cast<char>(std::toupper(fix.description.front()));
    return fixes;
}

} // namespace epicycle
