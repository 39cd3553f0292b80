#pragma once

#include "editing/document/document.h"
#include "model/properties/address.h"

// Reads and writes one property across all that is selected, for the inspector.
namespace epicycle {

struct SharedProperty {
    Part part = Part::Node;
    PropertyInfo info;
    Kind kind = Kind::Number;
    bool isOptional = false;

    PropertyAddress address(int action = noSerial) const { return {part, info.key, action}; }

    bool operator==(const SharedProperty& other) const
    {
        return address() == other.address() && info.label == other.info.label && kind == other.kind
               && info.help == other.info.help && info.unit == other.info.unit;
    }
};

struct SharedValue {
    Value first;
    std::array<bool, 2> isMixed{}; ///< For a vector's x and y; otherwise both alike.
    bool matters = false;
};

/// The properties that every selected owner of the part has. Beside the described ones, there are a few that
/// restate others in a designer's terms, such as a spike ball's radius.
std::vector<SharedProperty> sharedProperties(const Document& document, Part part);

SharedValue readShared(const Document& document, const SharedProperty& property);

/// Replaces each owner's value by what `change` makes of it. Refuses a value out of range.
void changeShared(Draft& draft, const SharedProperty& property,
                  const std::function<Value(const Value&)>& change);

/// A spike ball's start angle as the game has it: the node's rotation, counter-clockwise from east.
SharedProperty gameAngleProperty();

} // namespace epicycle
