#pragma once

#include "model/properties/address.h"

namespace epicycle {

/// A property that can have keys: any described number, vector or colour that does not opt out, or an
/// action's progress.
struct Keyable {
    PropertyAddress address;
    const PropertyInfo* info = nullptr;
    Kind kind = Kind::Number;
    std::size_t index = 0; ///< Among its owner's properties. For progress, it is past the last.

    bool isProgress() const { return info == &progressInfo; }
    std::size_t componentCount() const
    {
        return kind == Kind::Number ? 1 : (kind == Kind::Vector ? 2 : 4);
    } // NOLINT(readability-avoid-nested-conditional-operator)

    /// What a changed value is clamped to.
    std::pair<double, double> bounds() const
    {
        constexpr double miss = 1e-6; // Of an end that the range leaves out.
        const Range range = info->keyedRange.value_or(info->range);
        return {range.min + (range.excludesMin ? miss : 0), range.max - (range.excludesMax ? miss : 0)};
    }

    static constexpr PropertyInfo progressInfo{.key = "progress", .label = "Progress", .unit = Unit::Ratio};
};

/// By an address as the file has it, such as "look.fill" or "spin.radius". It allocates nothing.
std::optional<Keyable> findKeyable(const Node& node, std::string_view address);
std::optional<Keyable> findKeyable(const Node& node, const PropertyAddress& address);

/// In the order of the node's parts and their properties.
std::vector<Keyable> keyablesOf(const Node& node);

/// The property that an `animate` is on. None for other actions, and if it names nothing.
std::optional<Keyable> targetOf(const Node& node, const Action& action);

/// As the file has it. An action must have an id.
std::string addressText(const Node& node, const PropertyAddress& address);

/// The value without keys. One that is unset has that of the property that it follows, and progress has 0.
KeyValue baseValue(const Node& node, const Keyable& keyable);

Value toValue(const KeyValue& value);
/// None unless it is a number, a vector or a colour.
std::optional<KeyValue> toKeyValue(const Value& value);

/// A property's value as the file has it, which may be unset. It must not be progress.
Value valueOf(const Node& node, const Keyable& keyable);
void setValue(Node& node, const Keyable& keyable, const Value& value);

std::size_t keyCount(const Node& node);

} // namespace epicycle
