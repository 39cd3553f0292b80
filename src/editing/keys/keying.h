#pragma once

#include "editing/keys/key_clips.h"
#include "motion/scene.h"

namespace epicycle {

// Reading and changing one property at the playhead, whatever keys it has. For progress the value is a speed.

/// A time on one copy's clock, with what its clips need to know of the project.
struct KeyTime : CopyTime {
    bool projectLoops = false;
    double projectDuration = 0;
    bool isSceneShared = false; ///< With other animations.

    /// For the copy of a node that has this number, or one in step with it.
    static KeyTime of(const Scene& scene, NodeIndex node, double time, int copy = 0);
};

enum class KeyState : std::uint8_t { NotKeyable, NoKeys, BetweenKeys, OnKey };

/// Where among a clip's timed keys the time falls: a repeat is folded back into the first pass.
double timeAmongKeys(const Action& clip, const KeyTime& time);

/// These two are quick, since they are asked at every frame. `keys` is null for a node with none.
KeyState keyStateAt(const Node& node, const NodeKeys* keys, const Keyable& property, const KeyTime& time);
KeyValue valueAt(const Node& node, const NodeKeys* keys, const Keyable& property, const KeyTime& time);

/// What a change at the playhead does to a property's keys.
enum class Keying : std::uint8_t {
    Shift, ///< All its keys change alike. It is for what follows another edit.
    Keyed, ///< It gets a key there, if it has keys.
    Auto ///< It gets a key there, and if that is its first, another at the start with its old value.
};

/// Gives the property this value at the time. What adds to it or multiplies it, as a preset's keys do, is
/// allowed for; such a clip is itself changed only on one of its keys that has an effect.
void setValueAt(Node& node, const Keyable& property, const KeyTime& time, const KeyValue& value,
                Keying keying);

/// Adds a key with the value that the property has then, unless there is one.
void addKeyAt(Node& node, const Keyable& property, const KeyTime& time);
void removeKeyAt(Node& node, const Keyable& property, const KeyTime& time);

} // namespace epicycle
