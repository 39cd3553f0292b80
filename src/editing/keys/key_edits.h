#pragma once

#include "editing/document/draft.h"
#include "editing/keys/key_clips.h"

namespace epicycle {

// Edits of the selected keys. Those on a selected action go with that action instead.

/// The selected keys of one clip.
struct SelectedKeys {
    ActionRef clip;
    std::vector<std::size_t> indices; ///< Among its timed keys, rising.
};

std::vector<SelectedKeys> byClip(std::span<const KeyRef> keys);
/// The times of the first and the last, if any are selected.
std::optional<std::pair<double, double>> spanOfKeys(const Scene& scene, std::span<const KeyRef> keys);

/// Changes each in turn. They stay selected, and take the place of any other that they land on.
void changeKeys(Draft& draft, const std::function<void(Key&)>& change);
void deleteKeys(Draft& draft);
/// Adds a key on a clip's curve, and selects it.
void addKeyToClip(Draft& draft, const ActionRef& clip, double time);

/// The clip must be there.
inline Keys timedKeys(const Scene& scene, const ActionRef& clip)
{
    return timedKeys(scene.node(clip.node), *findAction(scene, clip));
}

/// Leaves each node with the selected keys, and those on the selected actions.
void keepSelectedKeys(Draft& draft, const Selection& selection);
/// Puts the keys of a clip, so much later, on the same property of a node, and adds them to the selection.
/// False if the node has no such property.
bool pasteKeys(Draft& draft, const NodeId& target, const Node& source, const Action& clip, double shift);
/// Copies the selected keys so that the first is at the time, or else after the last.
void duplicateKeys(Draft& draft, double time);

/// Mirrors the selected keys in the time from `from` to `until`. Those on a selected action are left to that.
void reverseKeys(Draft& draft, double from, double until);

/// The component that changes most from a key to the next.
std::size_t leadingComponent(const Keys& keys, std::size_t span);
/// The ease from a key to the next as a Bézier's handles: exact if it is smooth, and else the nearest.
std::array<double, 4> bezierOfSpan(const Keys& keys, std::size_t span);
/// Makes it a Bézier. Smooth spans beside it that would change their shape become Béziers too.
void setBezierOfSpan(Keys& keys, std::size_t span, const std::array<double, 4>& handles);

/// The time of the nearest key of these nodes that is after, or else before, a time.
std::optional<double> nextKeyTime(const Scene& scene, std::span<const NodeIndex> nodes, double time,
                                  bool forwards);

} // namespace epicycle
