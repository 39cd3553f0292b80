#pragma once

#include "model/every_action.h" // The build lists the files of model/actions.
#include <utility>

namespace epicycle {

/// Every type of action, in the order of the editor's menus.
using Effect = std::variant<RotateAroundBy, RotateAroundTo, SpikeBall, Orbit, Emit, FollowPath, Release,
                            MoveBy, MoveTo, RotateBy, RotateTo, ScaleTo, FadeTo, Animate>;

/// Whether, with its present values, it has depth.
bool isTilted(const Effect& effect);

constexpr int noSerial = -1;

struct Action {
    Effect effect;
    Timing timing;
    std::string id; ///< What keys on its properties call it. Empty if nothing does.
    std::string name;
    UnknownKeys unknown;

    /// Tells it from the node's other actions, and stays the same while they come and go. It is neither saved
    /// nor compared.
    int serial = noSerial;

    bool operator==(const Action& other) const
    {
        return effect == other.effect && timing == other.timing && id == other.id && name == other.name
               && unknown == other.unknown;
    }

    const ActionType& type() const;
    const Properties<Action>& properties() const;

    /// Null unless it is of this type. RotateAround stands for both of its forms.
    template <class Type>
    const Type* as() const
    {
        if constexpr (std::is_same_v<Type, RotateAround>)
            return as<RotateAroundBy>() ? static_cast<const Type*>(as<RotateAroundBy>())
                                        : as<RotateAroundTo>();
        else
            return std::get_if<Type>(&effect);
    }
    template <class Type>
    Type* as()
    {
        return const_cast<Type*>(std::as_const(*this).as<Type>());
    }

    /// The node that it circles, if it circles one.
    const NodeId* pivotNode() const;
    std::optional<Pivot> pivot() const;

    /// Does nothing where the action cannot take such a pivot.
    void setPivot(const Pivot& pivot);

    /// Visits each key that can hold a node's id, with its value, which may be empty.
    void forEachReference(const std::function<void(std::string_view key, NodeId&)>& visit);
    void forEachReference(const std::function<void(std::string_view key, const NodeId&)>& visit) const;

    /// The key that names its pivot.
    std::string_view pivotKey() const;

    /// Whether, with its present values, it puts the node on its own path to stay, and whether that has
    /// depth.
    bool setsPosition() const;
    bool isTilted() const { return epicycle::isTilted(effect); }

    /// Whether its properties and its progress can have keys.
    bool isKeyable() const { return !type().runsOnTics && !type().isKeys(); }

    /// A new action of each type.
    static const std::vector<Action>& prototypes();
    static std::optional<Action> ofType(std::string_view key) { return findByType(prototypes(), key); }
};

/// The indices of a node's actions in the order in which they apply. Keys come after all the others.
std::vector<std::size_t> appliedOrder(std::span<const Action> actions);

} // namespace epicycle
