#pragma once

#include "model/keys/key_curve.h"
#include "model/keys/keyable.h"
#include "model/node_graph.h"
#include "model/vary/variations.h"

namespace epicycle {

/// A time on one copy's clock. The number is the copy's place in its innermost ring.
struct CopyTime {
    double clock = 0;
    int copy = 0;
    int instance = noIndex; ///< Among all of its node's. With none, values are those before `vary`.
};

/// One `animate`, made quick to read.
class KeyClip {
public:
    /// `earlier` are the clips on the same property that apply before it.
    KeyClip(const Action& action, bool projectLoops, std::span<const KeyClip> earlier);

    const Action& action() const { return *m_action; }
    Animate::Mode mode() const { return m_mode; }

    bool hasBegun(CopyTime time) const { return hasReached(time.clock, m_start); }
    /// Once it has begun, it may still wait for an earlier clip.
    bool hasTakenHold(CopyTime time) const;

    /// Where among its keys it is.
    double timeInPass(CopyTime time) const
    {
        const double waits = m_wait + time.copy * m_stagger;
        if (m_playsOnce)
            return time.clock - waits - m_start;
        return m_duration * m_action->timing.progress(time.clock, true, waits, m_projectLoops);
    }
    double at(CopyTime time, std::size_t component) const { return m_curve.at(timeInPass(time), component); }
    Components at(CopyTime time) const { return m_curve.at(timeInPass(time)); }

private:
    double m_start;
    double m_wait;
    double m_stagger;
    double m_duration;
    bool m_playsOnce; ///< And evenly, so that the time in its pass needs no more than the numbers above.
    bool m_projectLoops;
    Animate::Mode m_mode;
    KeyCurve m_curve;
    const Action* m_action;
    std::vector<const Timing*>
        m_handovers; ///< Of the clips that set the property, and end as this one starts.
};

/// One property, with all the clips that are on it.
struct KeyChannel {
    Keyable target;
    Components base{};
    bool isUnset = false; ///< Its base is then whatever the property that it follows has.
    bool isVaried = false;
    std::vector<KeyClip> clips; ///< In the order in which they apply.

    /// What the clips make of a value, within the property's range. None before any has taken hold.
    std::optional<Components> at(CopyTime time, const Components& from) const;
};

/// A copy with no name and a pivot that means nothing, so that copying it again allocates nothing.
Action withoutTexts(const Action& action);

/// An action that has keys on its properties or its progress.
struct KeyedAction {
    Action bare; ///< Without its texts.
    const KeyChannel* progress = nullptr;
};

/// All the keys of one node, which must outlive it.
class NodeKeys {
public:
    NodeKeys(const Node& node, bool projectLoops, const Variations* variations);
    NodeKeys(const NodeKeys&) = delete;
    NodeKeys& operator=(const NodeKeys&) = delete;

    /// Null if the node has no keys. Any variations must outlive it too.
    static std::shared_ptr<const NodeKeys> of(const Node& node, bool projectLoops,
                                              const Variations* variations = nullptr);

    /// By part, and then in the order of the part's properties.
    std::span<const KeyChannel> channels() const { return m_channels; }
    std::span<const KeyChannel> channels(Part part, int action = noSerial) const;
    /// These two are null for what has no keys.
    const KeyChannel* find(const PropertyAddress& address) const;
    const KeyedAction* findAction(int serial) const;

    bool has(Part part) const { return (m_parts & (1U << static_cast<unsigned>(part))) != 0; }
    bool changePose() const { return has(Part::Node) || has(Part::Action); }

    /// Gives a copy of the node, or of a part of it, its values at a time.
    template <class Owner>
    void apply(Owner& owner, CopyTime time, Part part, int action = noSerial) const
    {
        for (const KeyChannel& channel : channels(part, action)) {
            if (const auto value =
                    channel.target.isProgress() ? std::nullopt : channel.at(time, baseOf(channel, time)))
                owner.properties()[channel.target.index].set(
                    owner, toValue(keyValueOf(*value, channel.target.componentCount())));
        }
    }

    /// A property's value at a time. Scene::progressOf gives that of progress.
    Components valueOf(const KeyChannel& channel, CopyTime time) const;
    /// The same before any of its own keys.
    Components baseOf(const KeyChannel& channel, CopyTime time) const;

    Pose restAt(CopyTime time, const Pose& rest) const;
    double arcAt(CopyTime time) const;

private:
    std::vector<KeyChannel> m_channels;
    unsigned m_parts = 0;
    const Node& m_node;
    const Variations* m_variations;
    std::vector<KeyedAction> m_actions; ///< By serial.
    const KeyChannel* m_position = nullptr;
    const KeyChannel* m_rotation = nullptr;
    const KeyChannel* m_scale = nullptr;
    const KeyChannel* m_opacity = nullptr;
    const KeyChannel* m_arc = nullptr;
};

} // namespace epicycle
