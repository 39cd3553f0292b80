#pragma once

#include "model/math/pose.h"
#include "model/math/space_change.h"
#include "model/math/timing.h"
#include "model/properties/property.h"

#include <concepts>

namespace epicycle {

/// What an action chiefly changes. The last three circle a pivot.
enum class Family : std::uint8_t { Move, Rotate, Scale, Fade, RotateAround, SpikeBall, Orbit };

/// Every type of action has one of these as its `type`, and `describe` and `apply`. It may also have:
/// - `pivot`, a member that the editor then picks, follows and mends;
/// - `reverse(progress)`, to make it run the other way;
/// - `restate(SpaceChange)`, to keep its motion when its node gets another parent;
/// - `initFromPose(Pose)`, to choose its first values when it is added to a node.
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
template <class Context>
concept ActionContext = requires(const Context& context, double time) {
    { context.time() } -> std::same_as<double>;
    { context.timing() } -> std::same_as<const Timing&>;
    { context.progress() } -> std::same_as<double>;

    // How many degrees this copy of a ring is ahead.
    { context.lead() } -> std::same_as<double>;

    // The pivot now, or where it was when the action ended.
    { context.pivot() } -> std::same_as<Vec2>;
    { context.pivotAtStart() } -> std::same_as<Vec2>;
    { context.pivotAt(time) } -> std::same_as<Vec2>;

    // The pose that the earlier actions give.
    { context.incomingAtStart() } -> std::same_as<const Pose&>;
    { context.incomingAt(time) } -> std::same_as<Pose>;
};

} // namespace epicycle
