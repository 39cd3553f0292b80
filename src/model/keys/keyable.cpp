#include "model/keys/keyable.h"

#include "model/text.h"

namespace epicycle {
namespace {

template <class Owner>
std::optional<Keyable> keyableAt(const Owner& owner, PropertyAddress address, std::size_t index, Use use)
{
    const Properties<Owner>& properties = owner.properties();
    if constexpr (std::is_same_v<Owner, Action>) {
        if (!owner.isKeyable())
            return std::nullopt;
        if (index == properties.size() && use == Use::Keys)
            return Keyable{{address.part, Keyable::progressInfo.key, address.action},
                           &Keyable::progressInfo,
                           Kind::Number,
                           index};
    }
    if (index >= properties.size())
        return std::nullopt;
    const Property<Owner>& property = properties[index];
    const Kind kind = property.kind;
    const bool takesKeys =
        property.info.isKeyable && (kind == Kind::Number || kind == Kind::Vector || kind == Kind::Color);
    const bool takesVary =
        address.part == Part::Look ? kind != Kind::Points : takesKeys && property.info.key != "arc";
    if (!(use == Use::Keys ? takesKeys : takesVary))
        return std::nullopt;
    address.key = property.info.key;
    return Keyable{address, &property.info, kind, index};
}

} // namespace

std::optional<Keyable> findKeyable(const Node& node, const PropertyAddress& address, Use use)
{
    std::optional<Keyable> found;
    visitOwner(node, address, [&](const auto& owner) {
        const auto& properties = owner.properties();
        const auto named = std::ranges::find_if(
            properties, [&](const auto& property) { return isSameWord(property.info.key, address.key); });
        if (named != properties.end() || isSameWord(address.key, Keyable::progressInfo.key))
            found = keyableAt(owner, address, static_cast<std::size_t>(named - properties.begin()), use);
    });
    return found;
}

std::optional<Keyable> findKeyable(const Node& node, std::string_view address, Use use)
{
    const std::size_t dot = address.find('.');
    if (dot == std::string_view::npos)
        return findKeyable(node, {Part::Node, address}, use);
    const std::string_view owner = address.substr(0, dot);
    const std::string_view key = address.substr(dot + 1);
    for (const auto& [word, part] : {std::pair{"look", Part::Look},
                                     {"trail", Part::Trail},
                                     {"link", Part::Link},
                                     {"route", Part::Route}}) {
        if (isSameWord(owner, word))
            return findKeyable(node, {part, key}, use);
    }
    const auto action = std::ranges::find(node.actions, owner, &Action::id);
    if (owner.empty() || action == node.actions.end())
        return std::nullopt;
    return findKeyable(node, {Part::Action, key, action->serial}, use);
}

std::optional<Keyable> findVariableInAnyAnimation(const Node& node, std::string_view address)
{
    std::optional<Keyable> found = findVariable(node, address);
    for (const StoredActions& other : node.stored) {
        const auto action =
            std::ranges::find(*other.actions, address.substr(0, address.find('.')), &Action::id);
        if (!found && action != other.actions->end())
            found = findVariable({.actions = {*action}}, address);
    }
    return found;
}

std::vector<Keyable> keyablesOf(const Node& node, Use use)
{
    std::vector<Keyable> all;
    forEachOwner(node, [&](const auto& owner, const PropertyAddress& address) {
        for (std::size_t i = 0; i <= owner.properties().size(); ++i) {
            if (const auto keyable = keyableAt(owner, address, i, use))
                all.push_back(*keyable);
        }
    });
    return all;
}

std::optional<Keyable> targetOf(const Node& node, const Action& action)
{
    const auto* animate = action.as<Animate>();
    return animate ? findKeyable(node, animate->property) : std::nullopt;
}

std::string addressText(const Node& node, const PropertyAddress& address)
{
    return address.part == Part::Action ? node.find(address.action)->id + '.' + address.text()
                                        : address.text();
}

Value toValue(const KeyValue& value)
{
    return std::visit([](const auto& typed) { return Value(typed); }, value);
}

std::optional<KeyValue> toKeyValue(const Value& value)
{
    return std::visit(
        []<class Type>(const Type& typed) -> std::optional<KeyValue> {
            if constexpr (std::is_same_v<Type, double> || std::is_same_v<Type, Vec2>
                          || std::is_same_v<Type, Color>)
                return typed;
            else
                return std::nullopt;
        },
        value);
}

Value valueOf(const Node& node, const Keyable& keyable)
{
    Value value;
    visitOwner(node, keyable.address,
               [&](const auto& owner) { value = owner.properties()[keyable.index].get(owner); });
    return value;
}

void setValue(Node& node, const Keyable& keyable, const Value& value)
{
    visitOwner(node, keyable.address,
               [&](auto& owner) { owner.properties()[keyable.index].set(owner, value); });
}

KeyValue baseValue(const Node& node, const Keyable& keyable)
{
    if (keyable.isProgress())
        return 0.0;
    if (const auto value = toKeyValue(valueOf(node, keyable)))
        return *value;
    const auto followed =
        findKeyable(node, {keyable.address.part, keyable.info->follows, keyable.address.action}, Use::Vary);
    return followed ? baseValue(node, *followed) : 0.0;
}

bool lacksValue(const Node& node, const Keyable& keyable)
{
    return !keyable.isProgress() && keyable.info->follows.empty() && valueOf(node, keyable) == Value();
}

std::size_t keyCount(std::span<const Action> actions)
{
    std::size_t count = 0;
    for (const Action& action : actions)
        count += action.as<Animate>() ? action.as<Animate>()->keys.size() : 0;
    return count;
}

} // namespace epicycle
