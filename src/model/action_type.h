#pragma once

#include "model/pose.h"
#include "model/property.h"
#include "model/timing.h"

namespace epicycle {

/// What an action chiefly changes. The last three circle a pivot.
enum class Family : std::uint8_t { Move, Rotate, Scale, Fade, RotateAround, SpikeBall, Orbit };

struct ActionType {
    std::string_view key;
    std::string_view label;
    std::string_view summary; ///< A clip's caption, with {key} standing for a property's value.
    Family family = Family::Move;
    bool replays = false; ///< Each pass starts over, instead of adding to the last.
    std::string_view twin; ///< The To form of a By action, and the reverse.

    constexpr bool circles() const { return family >= Family::RotateAround; }
    constexpr bool moves() const { return family == Family::Move || circles(); }
};

/// What the evaluator tells an action. Times are on the node's own clock, points in its parent's space.
class ActionContext {
public:
    virtual double time() const = 0;
    virtual const Timing& timing() const = 0;
    virtual double progress() const = 0;

    /// How many degrees this copy of a ring is ahead.
    virtual double lead() const = 0;

    /// The pivot now, or where it was when the action ended.
    virtual Vec2 pivot() const = 0;
    virtual Vec2 pivotAtStart() const = 0;
    virtual Vec2 pivotAt(double time) const = 0;

    /// The pose that the earlier actions give.
    virtual const Pose& incomingAtStart() const = 0;
    virtual Pose incomingAt(double time) const = 0;

protected:
    ~ActionContext() = default;
};

} // namespace epicycle
