#pragma once

#include "editing/document/document.h"

namespace epicycle {

// Reads and writes one property across all that is selected, for the inspector.

using SharedActions = std::shared_ptr<const std::vector<ActionRef>>;

/// How to read and write a field that stands for several values of a node. The action is that of the field,
/// if any.
struct Computation {
    std::function<std::optional<Value>(const Scene&, const Node&, const Action*)>
        get; ///< None while it is idle.
    std::function<void(Draft&, const ActionRef&, const Value&)> set;
};

struct SharedProperty {
    Part part = Part::Node;
    PropertyInfo info;
    Kind kind = Kind::Number;
    bool isOptional = false;
    SharedActions actions; ///< Whose it is, for Part::Action.
    Computation computation; ///< Empty for a property that is described.

    PropertyAddress address(int action = noSerial) const { return {part, info.key, action}; }
    bool isSpeed() const { return part == Part::Action && info.key == Keyable::progressInfo.key; }

    /// Whether they look the same in the inspector, whoever has them.
    bool operator==(const SharedProperty& other) const
    {
        return address() == other.address() && info.label == other.info.label && kind == other.kind
               && info.help == other.info.help && info.unit == other.info.unit
               && info.group == other.info.group && info.choices.data() == other.info.choices.data();
    }
};

struct SharedValue {
    Value first;
    std::array<bool, 2> isMixed{}; ///< For a vector's x and y; otherwise both alike.
    bool matters = false;
    bool isInitial = true;
    KeyState keyState = KeyState::NotKeyable; ///< It is on a key only if all are.

    bool operator==(const SharedValue&) const = default;
    /// Takes in one more owner's value.
    void add(const Value& value, bool isFirst);
};

using ValueChange = std::function<Value(const Value&)>;

/// The properties that every selected owner of the part has, or for Part::Action, each of these actions.
/// Beside the described ones, there are the derived ones.
std::vector<SharedProperty> sharedProperties(const Document& document, Part part,
                                             const SharedActions& actions = {});

/// What has keys gives its value at the time.
SharedValue readShared(const Document& document, const SharedProperty& property, double time);

/// Replaces each owner's value by what `change` makes of it. Refuses a value out of range.
void changeShared(Draft& draft, const SharedProperty& property, const ValueChange& change,
                  Moment moment = {});

/// Adds a key to each owner that has none at the time, or removes one from each.
void setSharedKey(Draft& draft, const SharedProperty& property, double time, bool isWanted);

SharedProperty gameAngleProperty();
/// The speed of actions that turn, in degrees a second, seconds a turn or pixels a second.
SharedProperty speedProperty(const SharedActions& actions, Unit unit);

} // namespace epicycle
