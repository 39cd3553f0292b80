#pragma once

#include "model/keys/keyable.h"
#include "model/math/rounding.h"

namespace epicycle {

// Designers see keys at times on the node's clock. The file has them in an `animate`, called a clip here, at
// times into its pass. These functions go between the two, and make and size the clips.

constexpr Ease smoothEase{.family = Ease::Family::Smooth};
constexpr Ease holdEase{.family = Ease::Family::Hold};

/// Takes the time `from` to `to`, and stretches the others about it.
struct TimeMap {
    double from = 0;
    double to = 0;
    double factor = 1;

    double operator()(double time) const { return roundTime(to + (time - from) * factor); }
};

/// The clips on one property, in the order in which they apply.
std::vector<const Action*> clipsOn(const Node& node, const PropertyAddress& address);
/// The clips on any property of one action.
std::vector<const Action*> clipsOnAction(const Node& node, int serial);
/// The serial of the action whose property the clip is on, or noSerial.
int actionKeyedBy(const Node& node, const Action& clip);

/// Keys that set a varied value would make all the copies alike, so there they add to it.
bool keysShouldAdd(const Node& node, const Keyable& property);
/// What such a key holds to give this value. The property must not be a colour.
KeyValue offsetFromBase(const Node& node, const Keyable& property, const KeyValue& value);

/// A clip's keys at their times in its first pass. Those on a turning action's progress come as speeds.
Keys timedKeys(const Node& node, const Action& clip);
/// The inverse of timedKeys. There must be a key. The clip's ends follow the keys that were on them.
void setTimedKeys(Node& node, int clip, Keys keys);
/// Returns its serial. It holds its first key from time 0 on.
int addClip(Node& node, const Keyable& target, Keys timed, Animate::Mode mode = Animate::Mode::Set);
/// Removes the timed keys that are marked. With the last goes the clip, and the property keeps its value,
/// unless other animations share that.
void removeKeys(Node& node, int clip, const std::vector<bool>& marked, bool isSceneShared);

/// Adds a key in its place, or changes the value of the one at that time.
void putKey(Keys& keys, double time, const KeyValue& value);
/// The index of the key at a time.
std::optional<std::size_t> keyAt(const Keys& keys, double time);

/// Moves and stretches an action of any type. Keys that would come before time 0 are cut off.
void retimeAction(Action& action, TimeMap map);

/// What a clip calls the property. An action that has no id is given one.
std::string claimAddress(Node& node, const PropertyAddress& address);

} // namespace epicycle
