#include "editing/time/duration.h"

#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"

namespace epicycle {
namespace {

/// Moves the end of one node's actions.
class EndMover {
public:
    EndMover(const Project& project, double duration)
        : m_old(project.settings.animation().duration)
        , m_new(duration)
    {
        std::vector<std::pair<double, double>> late; // Each one's end and start.
        for (const SharedNode& node : project.nodes) {
            for (const Action& action : node->actions) {
                if (isLate(*node, action))
                    late.emplace_back(action.timing.lastEnd(node->copies), action.timing.playsFrom());
            }
        }
        std::ranges::sort(late, std::greater{});
        for (const auto& [end, start] : late) {
            if (hasReached(end, m_outro) || !hasReached(m_new, end)) // It would be stranded.
                m_outro = std::min(m_outro, start);
        }
    }

    void move(Node& node) const
    {
        const Node before = node;
        const double outro = outroOf(node);
        for (Action& action : node.actions) {
            if (actionKeyedBy(before, action) != noSerial && action.timing.repeat != endless
                && isFollowed(*before.find(actionKeyedBy(before, action)), outro))
                continue; // carryKeys sees to it.
            if ((action.type().isKeys() || action.type().emits) && action.timing.repeat == endless)
                refitRepeat(action);
            else if (isFollowed(action, outro) && !(action.type().isKeys() && moveLastKeys(node, action)))
                retimeAction(action, mapFor(action.timing, outro));
        }
        carryKeys(before, node);
    }

private:
    bool isLate(const Node& node, const Action& action) const
    {
        return action.timing.playsFrom() > m_old / 2 + timeTolerance
               && hasReached(m_old, action.timing.playsUntil()) && actionKeyedBy(node, action) == noSerial;
    }

    /// When the node's part in the outro begins. If it has none, that is the end.
    double outroOf(const Node& node) const
    {
        double outro = m_old;
        for (const Action& action : node.actions) {
            if (isLate(node, action) && hasReached(action.timing.playsFrom(), m_outro))
                outro = std::min(outro, action.timing.playsFrom());
        }
        return outro;
    }

    bool isFollowed(const Action& action, double outro) const
    {
        const Timing& timing = action.timing;
        if (hasReached(timing.playsFrom(), outro))
            return hasReached(m_old, timing.playsUntil());
        return isSameTime(timing.playsUntil(), m_old) || isSameTime(timing.playsUntil(), outro);
    }

    /// Where the outro will begin. One that no longer fits shrinks with the project.
    double moved(double outro) const
    {
        return outro + m_new - m_old > timeTolerance ? outro + m_new - m_old : outro * m_new / m_old;
    }

    TimeMap mapFor(const Timing& timing, double outro) const
    {
        const double from = timing.playsFrom();
        if (hasReached(from, outro))
            return {m_old, m_new, outro == m_old ? 1 : (m_new - moved(outro)) / (m_old - outro)};
        const double until = isSameTime(timing.playsUntil(), m_old) ? m_new : moved(outro);
        if (hasReached(from, until))
            return {0, 0, until / timing.playsUntil()};
        return {from, from, (until - from) / (timing.playsUntil() - from)};
    }

    /// Keys that follow a long pause are an outro too. False if the clip has none.
    bool moveLastKeys(Node& node, const Action& clip) const
    {
        Keys keys = clip.timing.repeat == 1 ? timedKeys(node, clip) : Keys();
        std::size_t first = 0;
        double longest = std::max(0.0, m_old - m_new);
        for (std::size_t i = 1; i < keys.size(); ++i) {
            const double pause = keys[i].time - keys[i - 1].time;
            if (keys[i].value == keys[i - 1].value && keys[i].time > m_old / 2 && pause > longest) {
                longest = pause;
                first = i;
            }
        }
        if (first == 0 || !isSameTime(keys.back().time, m_old))
            return false;
        for (Key& key : std::span(keys).subspan(first))
            key.time += m_new - m_old;
        setTimedKeys(node, clip.serial, std::move(keys));
        return true;
    }

    /// Keys or shots that repeated a whole number of times still do, at nearly their pace.
    void refitRepeat(Action& clip) const
    {
        const double period = clip.timing.duration * (clip.timing.yoyo ? 2 : 1);
        const double from = clip.timing.playsFrom();
        if (!(std::abs(std::remainder(m_old, period)) < 1e-4))
            return;
        const double factor = m_new / std::max(1.0, std::round(m_new / period)) / period;
        retimeAction(clip, {from, from, factor});
        clip.timing.stagger *= factor;
    }

    double m_old;
    double m_new;
    double m_outro = m_old; ///< When the closing run of actions begins, if that is in the second half.
};

} // namespace

void setDuration(Project& project, double duration)
{
    const EndMover mover(project, duration);
    for (SharedNode& shared : project.nodes) {
        if (!shared->actions.empty())
            editNode(shared, [&mover](Node& node) { mover.move(node); });
    }
    for (Marker& marker : project.settings.animation().markers) {
        if (isSameTime(marker.time, project.settings.animation().duration))
            marker.time = duration;
    }
    Animation& animation = project.settings.animation();
    if (hasReached(animation.loopFrom, duration))
        animation.loopFrom = roundTime(animation.loopFrom * duration / animation.duration);
    animation.duration = duration;
}

} // namespace epicycle
