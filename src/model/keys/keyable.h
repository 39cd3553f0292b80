#pragma once

#include "model/properties/address.h"

namespace epicycle {

/// Keys take any described number, vector or colour that does not opt out, and an action's progress. `vary`
/// takes those but for progress and a ring's arc, and also a look's whole numbers, texts, files, flags and
/// choices.
enum class Use : std::uint8_t { Keys, Vary };

/// A property that can have keys, or be varied.
struct Keyable {
    PropertyAddress address;
    const PropertyInfo* info = nullptr;
    Kind kind = Kind::Number;
    std::size_t index = 0; ///< Among its owner's properties. For progress, it is past the last.

    bool isProgress() const { return info == &progressInfo; }
    std::size_t componentCount() const
    {
        if (kind == Kind::Color)
            return 4;
        return kind == Kind::Vector ? 2 : 1;
    }

    /// What a changed value is clamped to.
    std::pair<double, double> bounds() const
    {
        constexpr double miss = 1e-6; // Of an end that the range leaves out.
        const Range range = info->keyedRange.value_or(info->range);
        return {range.min + (range.excludesMin ? miss : 0), range.max - (range.excludesMax ? miss : 0)};
    }

    Components clamped(Components value) const
    {
        const auto [min, max] = bounds();
        for (std::size_t c = 0; c < componentCount() && kind != Kind::Color; ++c)
            value[c] = std::clamp(value[c], min, max);
        return value;
    }

    static constexpr PropertyInfo progressInfo{
        .key = "progress", .label = QT_TRANSLATE_NOOP("Model", "Progress"), .unit = Unit::Ratio};
};

/// By an address as the file has it, such as "look.fill" or "spin.radius". It allocates nothing.
std::optional<Keyable> findKeyable(const Node& node, std::string_view address, Use use = Use::Keys);
std::optional<Keyable> findKeyable(const Node& node, const PropertyAddress& address, Use use = Use::Keys);
inline std::optional<Keyable> findVariable(const Node& node, std::string_view address)
{
    return findKeyable(node, address, Use::Vary);
}

/// The same in whichever animation has it. For one that is not open, the result tells only what it is like.
std::optional<Keyable> findVariableInAnyAnimation(const Node& node, std::string_view address);
/// In the order of the node's parts and their properties.
std::vector<Keyable> keyablesOf(const Node& node, Use use = Use::Keys);

/// The property that an `animate` is on. None for other actions, and if it names nothing.
std::optional<Keyable> targetOf(const Node& node, const Action& action);

/// As the file has it. An action must have an id.
std::string addressText(const Node& node, const PropertyAddress& address);

/// The value without keys. One that is unset has that of the property that it follows, and progress has 0.
KeyValue baseValue(const Node& node, const Keyable& keyable);

/// Whether it is unset and follows no other, so that nothing can be added to it.
bool lacksValue(const Node& node, const Keyable& keyable);

Value toValue(const KeyValue& value);
/// None unless it is a number, a vector or a colour.
std::optional<KeyValue> toKeyValue(const Value& value);

/// A property's value as the file has it, which may be unset. It must not be progress.
Value valueOf(const Node& node, const Keyable& keyable);
void setValue(Node& node, const Keyable& keyable, const Value& value);

std::size_t keyCount(std::span<const Action> actions);
inline std::size_t keyCount(const Node& node)
{
    return keyCount(node.actions);
}

} // namespace epicycle
