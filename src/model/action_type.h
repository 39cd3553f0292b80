#pragma once

#include "model/math/pose.h"
#include "model/math/timing.h"
#include "model/properties/property.h"

#include <concepts>

namespace epicycle {

/// The part of the pose that an action chiefly changes. Keys have none: they change values, and are not in
/// the chain of poses.
enum class PosePart : std::uint8_t { Position, Rotation, Scale, Opacity, None };

enum class PivotKind : std::uint8_t {
    None,
    PointOrNode, ///< The type must have a member `Pivot pivot`.
    NodeOnly, ///< The type must have `NodeId& centre()`. While that is empty, the action removes its node.
};

enum class ClipColor : std::uint8_t { Plain, Blue, Orange, Green, Yellow };

/// All that the engine knows of a type of action. Each type has one as its `type`, and the functions
/// `describe` and `apply`. Some traits ask for one more member, and the build fails without it.
struct ActionType {
    std::string_view key;
    std::string_view label;
    std::string_view summary; ///< A clip's caption, with {key} standing for a property's value.
    std::string_view help; ///< When to choose it, in a few words.
    PosePart changes = PosePart::Position;
    ClipColor color = ClipColor::Plain;
    bool replays = false; ///< Each pass starts over, instead of adding to the last.
    bool hasTwoForms = false; ///< It is one of a pair, By and To.
    PivotKind pivot = PivotKind::None;

    /// It puts the node on its own path, wherever the node was.
    bool setsPosition = false;

    /// A ring's lead goes to each such action. Otherwise it goes only to the node's first circling action.
    bool alwaysTakesLead = false;

    /// It spreads a ring's copies before it starts. Asks for `applyBeforeStart`.
    bool spreadsBeforeStart = false;

    /// It can pass behind its pivot. Asks for `isTilted()` and `farSideAfter`.
    bool hasDepth = false;

    /// It calls `pivotAt` or `incomingAt` for other times, for which the evaluator must keep room.
    bool looksBack = false;

    /// A game calls it once a tic. So it has no ease or yoyo, stops a tic short of its end, and overrides
    /// whatever starts while it runs. Asks for `spins()`, which is false if the game would do nothing.
    bool runsOnTics = false;
    /// Each pass is a shot, whose pivot and keys are read when it is fired. Between shots the node is not
    /// seen.
    bool emits = false;

    /// Its pivot is a node whose outline it runs along, and no point can stand in for that.
    bool followsOutline = false;

    /// It takes the node off whatever was carrying it, which ends the node's circling and holds its depth.
    bool letsGo = false;

    bool canRepeat = true;
    bool canYoyo = true;
    int version = 1; ///< The first of the file format that has it.

    constexpr bool circles() const { return pivot != PivotKind::None; }
    constexpr bool isKeys() const { return changes == PosePart::None; }
    constexpr bool moves() const { return changes == PosePart::Position; }
};

/// What the evaluator tells an action. Times are on the node's own clock, points in its parent's space. Its
/// Context has a few more members, for the types that release, emit and follow a path.
template <class Context>
concept ActionContext = requires(const Context& context, double time) {
    { context.time() } -> std::same_as<double>;
    { context.timing() } -> std::same_as<const Timing&>;
    { context.progress() } -> std::same_as<double>;

    // How many degrees this copy of a ring is ahead.
    { context.lead() } -> std::same_as<double>;

    // Whether a later tilted action has started, whose far size and opacity replace this one's.
    { context.isDepthReplaced() } -> std::same_as<bool>;

    // The pivot now, or where it was when the action ended.
    { context.pivot() } -> std::same_as<Vec2>;
    { context.pivotAtStart() } -> std::same_as<Vec2>;
    { context.pivotAt(time) } -> std::same_as<Vec2>;

    // The pose that the earlier actions give.
    { context.rotationAtStart() } -> std::same_as<double>;
    { context.incomingAt(time) } -> std::same_as<Pose>;
};

} // namespace epicycle
