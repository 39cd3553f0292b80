#pragma once

#include "model/actions/fade_to.h"
#include "model/actions/move_by.h"
#include "model/actions/move_to.h"
#include "model/actions/orbit.h"
#include "model/actions/rotate_around.h"
#include "model/actions/rotate_by.h"
#include "model/actions/rotate_to.h"
#include "model/actions/scale_to.h"
#include "model/actions/spike_ball.h"

namespace epicycle {

/// Every type of action, in the order of the editor's menus.
using Effect = std::variant<RotateAroundBy, RotateAroundTo, SpikeBall, Orbit, MoveBy, MoveTo, RotateBy,
                            RotateTo, ScaleTo, FadeTo>;

struct Action {
    Effect effect;
    Timing timing;
    UnknownKeys unknown;

    bool operator==(const Action&) const = default;

    const ActionType& type() const;
    const Properties<Action>& properties() const;

    template <class Type>
    const Type* as() const
    {
        return std::get_if<Type>(&effect);
    }
    template <class Type>
    Type* as()
    {
        return std::get_if<Type>(&effect);
    }

    /// The node that it circles, if it circles one.
    const NodeId* pivotNode() const;
    std::optional<Pivot> pivot() const;

    /// Does nothing where the action cannot take such a pivot.
    void setPivot(const Pivot& pivot);

    /// A new action of each type.
    static const std::vector<Action>& prototypes();
    static std::optional<Action> ofType(std::string_view key);
};

/// The indices of a node's actions in the order in which they apply.
std::vector<std::size_t> appliedOrder(std::span<const Action> actions);

} // namespace epicycle
