#include "editing/keys/key_edits.h"

#include "editing/keys/speed_keys.h"

#include <map>
#include <ranges>
#include <set>

namespace epicycle {
namespace {

/// Selects the clip's keys that are at these times, or for one that was held back, the nearest.
void selectAt(Draft& draft, const ActionRef& clip, const Keys& wanted)
{
    const Keys keys = timedKeys(draft.node(clip.node), draft.action(clip));
    std::size_t last = keys.size();
    for (const Key& key : wanted) {
        const auto index = keyAt(keys, std::clamp(key.time, keys.front().time, keys.back().time));
        if (index && std::exchange(last, *index) != *index)
            draft.selection().keys.push_back({clip, *index});
    }
}

std::vector<bool> marks(std::size_t count, std::span<const std::size_t> indices)
{
    std::vector<bool> marked(count);
    for (const std::size_t index : indices)
        marked[index] = true;
    return marked;
}

/// `change` gets the selected keys of each clip, in order.
void changeEachClip(Draft& draft, const std::function<void(Keys&)>& change)
{
    const std::set<ActionRef> actions(draft.selection().actions.begin(), draft.selection().actions.end());
    for (const auto& [clip, indices] : byClip(std::exchange(draft.selection().keys, {}))) {
        if (actions.contains({clip.node, actionKeyedBy(draft.node(clip.node), draft.action(clip))}))
            continue;
        const Keys old = timedKeys(draft.node(clip.node), draft.action(clip));
        const std::vector<bool> isSelected = marks(old.size(), indices);
        Keys keys;
        Keys changed;
        for (std::size_t i = 0; i < old.size(); ++i)
            (isSelected[i] ? changed : keys).push_back(old[i]);
        change(changed);

        keys.insert(keys.end(), changed.begin(), changed.end());
        if (!std::ranges::equal(indices, changed, {}, [&old](std::size_t i) { return old[i]; }))
            setTimedKeys(draft.edit(clip.node), clip.serial, std::move(keys));
        selectAt(draft, clip, changed);
    }
}

/// The target's property that has the role of the one that the clip is on.
std::optional<Keyable> counterpart(const Node& target, const Node& source, const Action& clip)
{
    const auto original = targetOf(source, clip);
    const auto fits = [&](const std::optional<Keyable>& found) {
        return found && found->kind == original->kind
               && (!found->isProgress()
                   || hasSpeed(*target.find(found->address.action)) == holdsSpeeds(source, clip));
    };
    if (!original)
        return std::nullopt;
    if (const auto named = findKeyable(target, clip.as<Animate>()->property); fits(named))
        return named;
    for (const Action& action : target.actions) {
        const auto found = findKeyable(target, {Part::Action, original->address.key, action.serial});
        if (original->address.part == Part::Action && fits(found))
            return found;
    }
    return std::nullopt;
}

} // namespace

std::vector<SelectedKeys> byClip(std::span<const KeyRef> keys)
{
    std::map<ActionRef, std::vector<std::size_t>> indices;
    for (const KeyRef& key : keys)
        indices[key.clip].push_back(key.index);
    std::vector<SelectedKeys> clips;
    for (auto& [clip, own] : indices) {
        std::ranges::sort(own);
        clips.push_back({clip, std::move(own)});
    }
    return clips;
}

std::optional<std::pair<double, double>> spanOfKeys(const Scene& scene, std::span<const KeyRef> keys)
{
    std::pair span{endless, -endless};
    for (const auto& [clip, indices] : byClip(keys)) {
        const Keys timed = timedKeys(scene, clip);
        span = {std::min(span.first, timed[indices.front()].time),
                std::max(span.second, timed[indices.back()].time)};
    }
    return keys.empty() ? std::nullopt : std::optional(span);
}

void changeKeys(Draft& draft, const std::function<void(Key&)>& change)
{
    changeEachClip(draft, [&change](Keys& keys) { std::ranges::for_each(keys, change); });
}

void reverseKeys(Draft& draft, double from, double until)
{
    changeEachClip(draft, [from, until](Keys& keys) {
        constexpr double instant = 0.001;
        const Keys old = std::exchange(keys, {});
        const auto holds = [&old](std::size_t i) {
            return i + 1 < old.size() && old[i].ease.family == Ease::Family::Hold;
        };
        for (std::size_t i = old.size(); i-- > 0;) {
            // A span's ease, and the value that it holds, belong to the key that now begins it.
            const double time = roundTime(std::max(0.0, from + until - old[i].time));
            const bool isHeld = i > 0 && holds(i - 1);
            keys.push_back({time, old[isHeld && holds(i) ? i - 1 : i].value,
                            i > 0 ? old[i - 1].ease.mirrored() : old.back().ease});
            if (isHeld && keys.back().value != old[i - 1].value
                && old[i].time - old[i - 1].time > 1.5 * instant)
                keys.push_back({roundTime(time + instant), old[i - 1].value, holdEase});
        }
    });
}

void deleteKeys(Draft& draft)
{
    for (const auto& [clip, indices] : byClip(std::exchange(draft.selection().keys, {}))) {
        Node& node = draft.edit(clip.node);
        removeKeys(node, clip.serial, marks(timedKeys(node, draft.action(clip)).size(), indices),
                   draft.settings().hasSeveralAnimations());
    }
}

void addKeyToClip(Draft& draft, const ActionRef& clip, double time)
{
    Node& node = draft.edit(clip.node);
    Keys keys = timedKeys(node, draft.action(clip));
    time = timeAmongKeys(draft.action(clip),
                         KeyTime::of(draft.scene(), draft.scene().graph().find(clip.node), time));
    Components value = KeyCurve(keys).at(time);
    std::ranges::transform(value, value.begin(), [](double number) { return roundForFile(number); });
    putKey(keys, time, keyValueOf(value, componentCount(keys.front().value)));
    setTimedKeys(node, clip.serial, std::move(keys));
    draft.selection() = {{clip.node}};
    selectAt(draft, clip, {{time}});
}

void keepSelectedKeys(Draft& draft, const Selection& selection)
{
    const std::vector<SelectedKeys> selected = byClip(selection.keys);
    const std::set<ActionRef> actions(selection.actions.begin(), selection.actions.end());
    for (const NodeId& id : selection.nodes) {
        Node& node = draft.edit(id);
        for (const Action& clip : std::vector(node.actions)) {
            if (!clip.type().isKeys() || actions.contains({id, actionKeyedBy(node, clip)}))
                continue;
            const auto own =
                std::ranges::lower_bound(selected, ActionRef{id, clip.serial}, {}, &SelectedKeys::clip);
            if (own == selected.end() || own->clip != ActionRef{id, clip.serial}) {
                draft.remove(ActionRef{id, clip.serial});
                continue;
            }
            std::vector<bool> others = marks(timedKeys(node, clip).size(), own->indices);
            others.flip();
            removeKeys(node, clip.serial, others, false);
        }
    }
}

bool pasteKeys(Draft& draft, const NodeId& target, const Node& source, const Action& clip, double shift)
{
    const auto property = counterpart(draft.node(target), source, clip);
    if (!property)
        return false;
    Keys pasted = timedKeys(source, clip);
    for (Key& key : pasted)
        key.time = roundTime(key.time + shift);

    Node& node = draft.edit(target);
    const Animate::Mode mode = clip.as<Animate>()->mode;
    if (holdsSpeeds(source, clip))
        prepareForSpeedKeys(*node.find(property->address.action), draft.animation().duration);
    int serial = noSerial;
    for (const Action* own : clipsOn(node, property->address)) {
        if (own->as<Animate>()->mode == mode && own->name == clip.name)
            serial = own->serial;
    }
    if (serial != noSerial) {
        Keys keys = timedKeys(node, *node.find(serial));
        keys.insert(keys.end(), pasted.begin(), pasted.end());
        setTimedKeys(node, serial, std::move(keys));
    } else {
        serial = addClip(node, *property, pasted, mode);
        Action& added = *node.find(serial);
        added.name = clip.name;
        added.timing.repeat = added.timing.duration > 0 ? clip.timing.repeat : 1;
        added.timing.yoyo = clip.timing.yoyo;
        added.timing.stagger = clip.timing.stagger;
    }
    selectAt(draft, {target, serial}, pasted);
    return true;
}

void duplicateKeys(Draft& draft, double time)
{
    const auto span = spanOfKeys(draft.scene(), draft.selection().keys);
    if (!span)
        return;
    const auto [first, last] = *span;
    // The first copy may take the place of the last key only if that changes nothing.
    const auto endsAsItBegins = [&draft](const SelectedKeys& selected) {
        const Keys keys = timedKeys(draft.scene(), selected.clip);
        return keys[selected.indices.front()].value == keys[selected.indices.back()].value;
    };
    if (first == last && isSameTime(time, last))
        time = last + 0.5;
    else if (hasReached(time, first) && hasReached(last, time))
        time = last
               + (std::ranges::all_of(byClip(draft.selection().keys), endsAsItBegins)
                      ? 0
                      : 1 / draft.settings().fps);

    Draft copied(draft.settle());
    keepSelectedKeys(copied, draft.selection());
    for (const auto& [clip, indices] : byClip(std::exchange(draft.selection().keys, {})))
        pasteKeys(draft, clip.node, copied.node(clip.node), copied.action(clip), time - first);
}

std::size_t leadingComponent(const Keys& keys, std::size_t span)
{
    const Components from = componentsOf(keys[span].value);
    const Components to = componentsOf(keys[span + 1].value);
    return std::ranges::max(std::views::iota(std::size_t{0}, from.size()), {},
                            [&](std::size_t c) { return std::abs(to[c] - from[c]); });
}

std::array<double, 4> bezierOfSpan(const Keys& keys, std::size_t span)
{
    if (keys[span].ease.family != Ease::Family::Smooth || span + 1 == keys.size()
        || isSameTime(keys[span].time, keys[span + 1].time))
        return keys[span].ease.nearestBezier();
    const std::size_t c = leadingComponent(keys, span);
    const double mean = (componentsOf(keys[span + 1].value)[c] - componentsOf(keys[span].value)[c])
                        / (keys[span + 1].time - keys[span].time);
    const auto height = [&](std::size_t key, std::size_t beyond) {
        return mean == 0 ? 0 : roundForFile(KeyCurve::smoothSlope(keys, key, beyond, c) / mean / 3);
    };
    return {0.3333, height(span, span - 1), 0.6667, roundForFile(1 - height(span + 1, span + 2))};
}

void setBezierOfSpan(Keys& keys, std::size_t span, const std::array<double, 4>& handles)
{
    const Keys before = keys;
    keys[span].ease = {.family = Ease::Family::Bezier, .bezier = handles};
    const auto keepsShape = [&](std::size_t other) {
        if (other >= keys.size() - 1 || keys[other].ease != smoothEase
            || bezierOfSpan(keys, other) == bezierOfSpan(before, other))
            return true;
        keys[other].ease = {.family = Ease::Family::Bezier, .bezier = bezierOfSpan(before, other)};
        return false;
    };
    for (std::size_t other = span + 1; !keepsShape(other);)
        ++other;
    for (std::size_t other = span - 1; !keepsShape(other);) // The index wraps before the first key.
        --other;
}

std::optional<double> nextKeyTime(const Scene& scene, std::span<const NodeIndex> nodes, double time,
                                  bool forwards)
{
    std::optional<double> nearest;
    for (const NodeIndex index : nodes) {
        const Node& node = scene.node(index);
        for (const Action& clip : node.actions) {
            for (const Key& key : clip.type().isKeys() ? timedKeys(node, clip) : Keys()) {
                const double ahead = forwards ? key.time - time : time - key.time;
                if (ahead > timeTolerance && (!nearest || ahead < std::abs(*nearest - time)))
                    nearest = key.time;
            }
        }
    }
    return nearest;
}

} // namespace epicycle
