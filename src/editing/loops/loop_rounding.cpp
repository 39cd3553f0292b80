#include "editing/loops/loop_rounding.h"

#include "editing/actions/action_editor.h"
#include "editing/keys/key_clips.h"
#include "editing/keys/presets.h"
#include "model/text.h"
#include "motion/analysis/seam.h"

namespace epicycle {
namespace {

/// How much progress an action makes from the loop's first frame to its seam.
double passesInLoop(const Action& action, const Settings& settings)
{
    const auto at = [&](double time) {
        return hasReached(time, action.timing.start)
                   ? action.timing.progress(time, false, action.timing.wait, settings.animation().wraps())
                   : 0;
    };
    return at(timeOfSeam(settings)) - at(startOfLoop(settings));
}

} // namespace

double* sweepOf(Action& action)
{
    // One with no length is a start turn, which makes no turns to round.
    return action.timing.duration > 0 && !action.type().isKeys() ? editorFor(action).sweep(action) : nullptr;
}

double repeatingTurn(const Node& node, const Action& action)
{
    const bool isFullRing = std::abs(node.arc) == 360 && node.delay == 0 && action.type().circles();
    return isFullRing ? 360.0 / node.copies : 360;
}

void roundSweeps(Node& node, const Settings& settings, bool mayChangePlaces,
                 std::vector<std::string>& changes)
{
    const auto passes = [&settings](const Action& action) { return passesInLoop(action, settings); };
    const std::vector<std::size_t> order = appliedOrder(node.actions);
    std::vector<bool> counted(order.size());
    for (auto last = order.rbegin(); last != order.rend(); ++last) {
        Action& action = node.actions[*last];
        if (counted[*last] || !sweepOf(action) || passes(action) == 0)
            continue;
        double total = 0;
        for (const std::size_t i : order) {
            Action& other = node.actions[i];
            // An orbit overrides one that is still running, and goes on from one that has ended.
            const bool isOverridden =
                action.type().setsPosition && !hasReached(action.timing.start, other.timing.end());
            const bool adds = i == *last
                              || (!isOverridden && other.effect.index() == action.effect.index()
                                  && other.pivot() == action.pivot());
            if (adds && sweepOf(other)) {
                total += *sweepOf(other) * passes(other);
                counted[i] = true;
            }
        }
        const double unit = mayChangePlaces ? repeatingTurn(node, action) : 360;
        const double wanted = std::copysign(std::max(1.0, std::round(std::abs(total) / unit)) * unit, total);
        if (std::abs(total) < 1e-9 || std::abs(wanted - total) < 1e-9)
            continue;
        *sweepOf(action) = (wanted - (total - *sweepOf(action) * passes(action))) / passes(action);
        changes.push_back("turn " + node.displayName() + " by " + roundedText(wanted) + "° instead of "
                          + roundedText(total) + "°"
                          + (settings.animation().hasIntro() ? " during the loop" : ""));
    }
}

void roundFrameRate(Node& node, double time, double fps, std::vector<std::string>& changes)
{
    const shape::Image* flipbook = runningFlipbook(node);
    if (!flipbook || !clipsOn(node, {Part::Look, "frame"}).empty()
        || flipbookMiss(*flipbook, time * flipbook->frameRate, fps) == 0)
        return;
    const double plays = std::max(1.0, std::round(time * flipbook->frameRate / flipbook->frames));
    const double rate = plays * flipbook->frames / time;
    changes.push_back("play the flipbook of " + node.displayName() + " at " + roundedText(rate)
                      + " frames a second instead of " + roundedText(flipbook->frameRate));
    node.look.as<shape::Image>()->frameRate = rate;
}

void roundPasses(Node& node, const Settings& settings, std::vector<std::string>& changes)
{
    for (Action& action : node.actions) {
        Timing& timing = action.timing;
        if (const double lifetime = periodNear(settings, timing.duration);
            action.type().emits && timing.repeat == endless && !isSameTime(lifetime, timing.duration)) {
            changes.push_back("give the shots of " + node.displayName() + " a lifetime of "
                              + roundedText(lifetime, 3) + " s");
            timing.stagger *= lifetime / timing.duration;
            timing.duration = lifetime;
        }
        auto* follower = action.as<FollowPath>();
        const double passes = follower && !timing.yoyo ? passesInLoop(action, settings) : 0;
        if (passes > 0 && std::abs(std::remainder(follower->laps * passes, 1)) > 1e-9) {
            const double laps =
                std::copysign(std::max(1.0, std::round(std::abs(follower->laps * passes))), follower->laps);
            changes.push_back("have " + node.displayName() + " make " + roundedText(laps)
                              + (std::abs(laps) == 1 ? " whole lap" : " whole laps"));
            follower->laps = laps / passes;
        }
    }
}

} // namespace epicycle
