#pragma once

#include "editing/actions/action_handle.h"
#include "editing/actions/space_change.h"

#include <QCoreApplication>

// How each type of action is edited. No function here has a default, so the compiler lists those that a new
// type lacks.
namespace epicycle {

/// What a drag still has to do to a node, in its parent's space.
struct PoseChange {
    Vec2 offset;
    double turn = 0;
    Vec2 stretch{1, 1};
    bool roundsRadii = false; ///< So that a spike ball's speed reads as "167*FRACUNIT/12", not as 912133.
    bool keepsEnd = false; ///< A spiral keeps its end radius.

    bool isDone() const { return offset == Vec2{} && turn == 0 && stretch == Vec2{1, 1}; }
};

/// A To action less far along than this would need a wild target to move the node, so it absorbs nothing.
constexpr double leastProgressToAbsorb = 0.1;

class ActionEditor {
    Q_DECLARE_TR_FUNCTIONS(ActionEditor)

public:
    virtual ~ActionEditor() = default;

    /// Changes the action so that it makes as much of the change as it can, at a time on the node's clock,
    /// which may be before its start. What is left in `change` is asked of the earlier actions, and then of
    /// the rest pose.
    virtual void absorb(Draft& draft, const StepView& step, double clock, PoseChange& change) const = 0;

    /// Makes it go the other way in this copy of its node, so that doing this twice changes nothing. False if
    /// it has no direction.
    virtual bool reverse(Node& node, const StepView& step) const = 0;

    /// The To form of a By action that makes the same first pass, or the reverse.
    virtual std::optional<Effect> otherForm(const StepView& step) const = 0;

    /// Changes the action, in this copy of its node, so that it does the same in another space. The caller
    /// sees to the rest pose and to a pivot that is a point.
    virtual void changeSpace(Node& node, const StepView& step, const SpaceChange& change) const = 0;

    /// The degrees that each pass adds to the last, for Close the loop to round. Null if there are none.
    virtual double* sweep(Action& action) const = 0;

    /// The action that takes a node back to its rest pose, for Close the loop. None for what closes by
    /// making whole turns.
    virtual std::optional<Effect> returnTo(const Action& action, const Pose& rest) const = 0;

    /// Their arms begin at the pivot, or else where the node is when the action starts.
    virtual std::vector<ActionHandle> handles(const StepView& step) const = 0;

    /// What follows from its values, such as its speed, for the inspector. It may be empty.
    virtual QString facts(const StepView& step) const = 0;
};

/// For a type that has no pivot.
class PlainEditor : public ActionEditor {
public:
    /// Gives a new action values that visibly change a node in this pose. It may lengthen the action, by no
    /// more than to `timeLeft`.
    virtual void initFromPose(Action& action, const Pose& pose, double timeLeft) const = 0;
};

/// A node as it stands where a new circling action will start.
struct CirclingStart {
    Pose pose;
    Vec2 arm; ///< From the pivot to the node.
    double angle = 360; ///< The sweep that suits the pivot's own pace.
    bool pivotJumpsAtSeam = false; ///< The pivot is a node that ends the loop far from where it begins.
};

/// The curve that a circling action follows, as arms from its pivot at shares from 0 to 1.
struct OrbitPath {
    std::function<Vec2(double)> whole; ///< Once round.
    std::function<Vec2(double)> pass; ///< As much as one pass covers.
    double turnsInPass = 1;
};

/// For a type that has a pivot.
class CirclingEditor : public ActionEditor {
public:
    /// Gives a new action, which has its pivot and timing but is not yet the node's, its first values. If the
    /// type sets the position, `absorb` is then used to close any gap.
    virtual void initFromPose(Node& node, Action& action, const CirclingStart& start) const = 0;

    virtual OrbitPath path(const StepView& step) const = 0;
    virtual double degreesPerPass(const StepView& step) const = 0;

    /// An orbit on the same circle at the same pace, which faces outward if this action turns its node.
    virtual std::optional<Orbit> asOrbit(const StepView& step) const = 0;

    /// Builds the step's lead into a node that is to stand in for this copy of a ring.
    virtual void bakeLead(Node& node, const StepView& step) const = 0;

    /// An action that keeps the node where this one starts, and follows the pivot meanwhile.
    virtual std::optional<Effect> heldAtStart(const Action& action) const = 0;
};

/// What each type's editor derives from.
template <class Type>
class EditorBase : public std::conditional_t<Type::type.circles(), CirclingEditor, PlainEditor> {
protected:
    static const Type& valuesOf(const StepView& step) { return *step.action().as<Type>(); }
    static Type& edit(Node& node, const StepView& step)
    {
        return *node.find(step.action().serial)->as<Type>();
    }
    static Type& edit(Draft& draft, const StepView& step) { return edit(draft.edit(step.node().id), step); }
};

/// Each type's editing file defines this for its type. The linker names a type that has no such file.
template <class Type>
const EditorBase<Type>& editorOf();

/// The action must not be an `animate`, which editing/keys sees to.
const ActionEditor& editorFor(const Action& action);

/// These two are null for an action of the other kind.
const PlainEditor* plainEditorFor(const Action& action);
const CirclingEditor* circlingEditorFor(const Action& action);

/// For a step that faces along its way: the space's turn is then both in the node's rotation and in the
/// bearing that facing adds, so this takes it away once.
void keepFacing(Node& node, const StepView& step, const SpaceChange& change);

/// Changes one action of this copy of its node, and a pivot that is a point, to do the same in another space.
void changeSpace(Node& node, const StepView& step, const SpaceChange& change);

} // namespace epicycle
