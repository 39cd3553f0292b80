#include "editing/edits/retime.h"

#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Retime)
};

/// When the last of the node's copies ends it.
double lastEndOf(const Node& node, const Timing& timing)
{
    return timing.end() + timing.waitOf(node.copies - 1);
}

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
                    late.emplace_back(lastEndOf(*node, action.timing), action.timing.playsFrom());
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

/// What a value in this unit is multiplied by when time is.
double factorFor(Unit unit, double factor)
{
    if (unit == Unit::Seconds)
        return factor;
    if (unit == Unit::PixelsPerSecondSquared)
        return 1 / (factor * factor);
    return unit == Unit::PerSecond || unit == Unit::PixelsPerSecond || unit == Unit::DegreesPerSecond
               ? 1 / factor
               : 1;
}

template <class AnyValue>
AnyValue times(AnyValue value, double factor)
{
    if (auto* number = std::get_if<double>(&value); number && factor != 1)
        *number = roundTime(*number * factor);
    else if (auto* vector = std::get_if<Vec2>(&value); vector && factor != 1)
        *vector = {roundTime(vector->x * factor), roundTime(vector->y * factor)};
    return value;
}

void stretchValues(auto& owner, double factor)
{
    for (const auto& property : owner.properties()) {
        if (const double own = factorFor(property.info.unit, factor); own != 1)
            property.set(owner, times(property.get(owner), own));
    }
}

/// A ring's delay, a flipbook's rate and a trail's length stay as they are if other animations share them.
void stretchNode(Node& node, double factor, bool isSceneShared)
{
    if (!isSceneShared) {
        stretchValues(node, factor);
        stretchValues(node.look, factor);
    }
    unshareVary(node, [factor](const Keyable& target) { return factorFor(target.info->unit, factor) != 1; });
    for (Vary& vary : node.vary) {
        const auto target = findVariable(node, vary.property);
        if (isSceneShared && (!target || target->address.part != Part::Action))
            continue;
        for (Value& value : vary.values)
            value = times(value, target ? factorFor(target->info->unit, factor) : 1);
    }
    if (node.trail.style != Trail::Style::None && !isSceneShared)
        stretchValues(node.trail, factor);
    for (Action& action : node.actions) {
        stretchValues(action, factor);
        const auto target = targetOf(node, action);
        if (!target)
            continue;
        Animate& animate = *action.as<Animate>();
        const double own =
            animate.mode == Animate::Mode::Multiply ? 1 : factorFor(target->info->unit, factor);
        for (Key& key : animate.keys) {
            key.time = roundTime(key.time * factor);
            key.value = times(key.value, own);
        }
    }
}

/// Returns false for a spike ball, which cannot wait.
bool delay(Action& action, double seconds)
{
    const bool isStartTurn = action.as<RotateBy>() && action.timing.duration == 0;
    if (!action.type().runsOnTics && !isStartTurn)
        action.timing.wait = roundTime(action.timing.wait + seconds);
    return seconds == 0 || !action.type().runsOnTics;
}

/// For a lone node or clip, it is the copies of its ring that take turns.
void staggerCopies(Draft& draft, double step)
{
    const Selection& selection = draft.selection();
    const NodeGraph& graph = draft.scene().graph();
    if (selection.nodes.empty() || graph.ring(graph.find(selection.nodes.front())) == noIndex)
        throw Refusal(Messages::tr("Select several nodes or clips to stagger, or a ring."));
    if (selection.isOfWholeNodes())
        setStagger(draft.edit(selection.nodes.front()), std::abs(step));
    else if (Action& clip =
                 draft.edit(selection.keys.empty() ? selection.actions.front() : selection.keys.front().clip);
             !clip.type().runsOnTics)
        clip.timing.stagger = std::abs(step);
}

} // namespace

std::vector<const Action*> clipsToStagger(const Node& node)
{
    std::vector<const Action*> clips;
    for (const bool circling : {false, true}) {
        for (const Action& action : node.actions) {
            if (action.type().circles() == circling && !action.type().runsOnTics
                && action.timing.duration > 0)
                clips.push_back(&action);
        }
        if (!clips.empty())
            break;
    }
    return clips;
}

void setStagger(Node& node, double step)
{
    const std::vector<const Action*> clips = clipsToStagger(node);
    if (clips.empty())
        throw Refusal(
            Messages::tr("The copies of %1 have nothing to take turns at. Add some keys or a preset first.")
                .arg(toQt(node.displayName())));
    for (const Action* clip : clips)
        node.find(clip->serial)->timing.stagger = step;
}

void setDuration(Project& project, double duration)
{
    const EndMover mover(project, duration);
    for (SharedNode& shared : project.nodes) {
        if (shared->actions.empty())
            continue;
        auto node = std::make_shared<Node>(*shared);
        mover.move(*node);
        if (*node != *shared)
            shared = std::move(node);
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

TimeSpan spanToStretch(const Scene& scene, const Selection& selection)
{
    TimeSpan span{selection.isOfWholeNodes() ? 0 : endless};
    const auto add = [&span](const Node& node, const Action& action) {
        const Timing& timing = action.timing;
        span.from = std::min(span.from, timing.playsFrom());
        span.until = std::max(span.until, timing.repeat == endless ? timing.playsFrom() + timing.duration
                                                                   : lastEndOf(node, timing));
        span.hasSpikeBall = span.hasSpikeBall || action.type().runsOnTics;
    };
    for (const ActionRef& action : selection.actions)
        add(scene.node(scene.graph().find(action.node)), *findAction(scene, action));
    if (const auto keys = spanOfKeys(scene, selection.keys))
        span = {std::min(span.from, keys->first), std::max(span.until, keys->second), span.hasSpikeBall};
    if (!selection.isOfWholeNodes())
        return span;

    const std::vector<bool> isSelected = selection.withDescendants(scene);
    for (NodeIndex node = 0; node < std::ssize(isSelected); ++node) {
        if (isSelected[node] || selection.nodes.empty())
            std::ranges::for_each(scene.node(node).actions,
                                  [&](const Action& action) { add(scene.node(node), action); });
    }
    if (selection.nodes.empty())
        span.until = scene.animation().duration;
    return span;
}

QString spikeBallsCannotStretch()
{
    return Messages::tr("Spike balls keep their speed, since in the game another speed is another radius. "
                        "Convert them to orbits to have them follow.");
}

void stretchTime(Draft& draft, double factor)
{
    const Selection selection = draft.selection();
    const TimeSpan span = spanToStretch(draft.scene(), selection);
    if (!(factor > 0) || !std::isfinite(factor))
        throw Refusal(Messages::tr("Stretch by more than 0%."));
    if (span.hasSpikeBall)
        draft.notice() = spikeBallsCannotStretch();

    const TimeMap map{span.from, span.from, factor};
    changeKeys(draft, [map](Key& key) { key.time = map(key.time); });
    for (const ActionRef& selected : selection.actions) {
        Action& action = draft.edit(selected);
        retimeAction(action, map);
        action.timing.stagger = roundTime(action.timing.stagger * factor);
    }
    if (!selection.isOfWholeNodes())
        return;

    const std::vector<bool> isSelected = selection.withDescendants(draft.scene());
    for (NodeIndex node = 0; node < std::ssize(isSelected); ++node) {
        if (isSelected[node] || selection.nodes.empty())
            stretchNode(draft.edit(draft.scene().node(node).id), factor,
                        draft.settings().hasSeveralAnimations());
    }
    if (selection.nodes.empty()) {
        draft.animation().duration = map(draft.animation().duration);
        draft.animation().loopFrom = map(draft.animation().loopFrom);
        for (Marker& marker : draft.animation().markers)
            marker.time = map(marker.time);
    }
}

void staggerSelection(Draft& draft, double step)
{
    const Selection selection = draft.selection();
    const bool isByNode = selection.nodes.size() > 1;
    const std::vector<SelectedKeys> clips = byClip(selection.keys);
    const std::size_t count = isByNode ? selection.nodes.size() : selection.actions.size() + clips.size();
    if (count < 2)
        return staggerCopies(draft, step);

    std::unordered_map<NodeId, std::size_t> places;
    for (const NodeId& id : selection.nodes)
        places.emplace(id, places.size());
    std::size_t next = 0;
    // A negative step begins with the last.
    const auto delayOf = [&](const NodeId& node) {
        const std::size_t place = isByNode ? places.at(node) : next++;
        return std::abs(step) * static_cast<double>(step < 0 ? count - 1 - place : place);
    };

    bool haveAllWaited = true;
    for (const ActionRef& action : selection.actions)
        haveAllWaited = delay(draft.edit(action), delayOf(action.node)) && haveAllWaited;
    std::vector<KeyRef> keys;
    for (const auto& [clip, indices] : clips) {
        draft.selection().keys.clear();
        for (const std::size_t index : indices)
            draft.selection().keys.push_back({clip, index});
        changeKeys(draft, [seconds = delayOf(clip.node)](Key& key) { key.time += seconds; });
        std::ranges::move(draft.selection().keys, std::back_inserter(keys));
    }
    draft.selection().keys = std::move(keys);

    for (const NodeId& id : selection.isOfWholeNodes() ? selection.nodes : std::vector<NodeId>()) {
        for (Action& action : draft.edit(id).actions)
            haveAllWaited = delay(action, delayOf(id)) && haveAllWaited;
    }
    if (!haveAllWaited)
        draft.notice() = Messages::tr("A spike ball cannot wait, so it was left as it is.");
}

} // namespace epicycle
