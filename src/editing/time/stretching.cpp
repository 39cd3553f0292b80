#include "editing/time/stretching.h"

#include "editing/keys/carried_keys.h"
#include "editing/keys/key_edits.h"

#include <QCoreApplication>

namespace epicycle {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Stretching)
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

} // namespace

TimeSpan spanToStretch(const Scene& scene, const Selection& selection)
{
    TimeSpan span{selection.isOfWholeNodes() ? 0 : endless};
    const auto add = [&span](const Node& node, const Action& action) {
        const Timing& timing = action.timing;
        span.from = std::min(span.from, timing.playsFrom());
        span.until = std::max(span.until, timing.repeat == endless ? timing.playsFrom() + timing.duration
                                                                   : timing.lastEnd(node.copies));
        span.hasSpikeBall = span.hasSpikeBall || action.type().runsOnTics;
    };
    for (const ActionRef& action : selection.actions)
        add(scene.node(action.node), *findAction(scene, action));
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

} // namespace epicycle
