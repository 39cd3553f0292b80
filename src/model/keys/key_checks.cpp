#include "model/keys/key_checks.h"

#include "model/keys/keyable.h"
#include "model/text.h"

#include <unordered_set>

namespace epicycle {
namespace {

std::optional<std::string> keyError(const Key& key, const Key* previous, const Keyable& target,
                                    double duration)
{
    constexpr std::array kinds{"a number", "two numbers, as [x, y]",
                               R"(a colour, as "#rrggbb" or "#rrggbbaa")"};
    const std::size_t wanted = keyValueOf({}, target.componentCount()).index();
    if (key.value.index() != wanted)
        return "its value must be " + std::string(kinds.at(wanted)) + ", as " + inQuotes(target.address.key)
               + " is";
    if (!(key.time >= 0 && hasReached(duration, key.time)))
        return "its time must be from 0 to the action's duration of " + exactText(duration) + ", not "
               + exactText(key.time);
    if (previous && key.time <= previous->time)
        return "its time must be later than the " + exactText(previous->time) + " of the key before, not "
               + exactText(key.time);
    if (const auto why = validationError({}, Kind::Number, toValue(key.value)))
        return "its value " + *why;
    if (const auto why = validationError({}, Kind::Keys, key.ease))
        return "its ease's " + *why;
    return std::nullopt;
}

} // namespace

std::string noSuchAddress(std::string_view address, std::span<const std::string> known)
{
    std::vector<std::string_view> words(known.begin(), known.end());
    // The likeliest slip is a missing or wrong prefix.
    const auto hasOtherKey = [address](std::string_view word) {
        return !isSameWord(word.substr(word.find('.') + 1), address.substr(address.find('.') + 1));
    };
    if (!std::ranges::all_of(words, hasOtherKey))
        std::erase_if(words, hasOtherKey);
    return "the node has no property " + inQuotes(address) + "; did you mean "
           + inQuotes(nearestWord(address, words)) + '?';
}

std::string addressError(const Node& node, const std::string& address, Use use)
{
    std::vector<std::string> known;
    bool isDescribed = false;
    forEachOwner(node, [&](const auto& owner, PropertyAddress part) {
        for (const auto& property : owner.properties()) {
            part.key = property.info.key;
            isDescribed = isDescribed || isSameWord(addressText(node, part), address);
        }
    });
    if (isDescribed && use == Use::Vary)
        return inQuotes(address)
               + " cannot be varied; that takes the look's values, and whatever can have keys but for the "
                 "arc and progress";
    if (isDescribed)
        return inQuotes(address)
               + " cannot have keys; they take a number, a vector or a colour, but not a whole "
                 "number, a pivot, an action's timing, or anything of a spike ball or an animate";
    for (const Keyable& keyable : keyablesOf(node, use)) {
        if (keyable.address.part != Part::Action || !node.find(keyable.address.action)->id.empty())
            known.push_back(addressText(node, keyable.address));
    }
    const bool lacksId = std::ranges::any_of(node.actions, [&](const Action& action) {
        return action.id.empty() && action.isKeyable()
               && findProperty(action.properties(), address.substr(address.find('.') + 1));
    });
    return noSuchAddress(address, known)
           + (lacksId ? " To name an action, give it an \"id\", and put that before the dot" : "");
}

void checkKeys(const Node& node, Location location, Problems& problems)
{
    const std::size_t before = problems.size();
    const auto report = [&](std::string key, std::string message) {
        location.key = std::move(key);
        problems.push_back({Severity::Error, std::move(message), location});
    };
    if (keyCount(node) > limits::keysOnNode)
        return report("actions", "there are more keys than the limit of " + countText(limits::keysOnNode));

    constexpr std::size_t mostErrors = 20; // Finding the nearest name is slow on a node with many actions.
    std::unordered_set<std::string_view> ids;
    for (std::size_t i = 0; i < node.actions.size() && problems.size() < before + mostErrors; ++i) {
        const Action& action = node.actions[i];
        location.action = i;
        if (!action.id.empty() && !ids.insert(action.id).second)
            report("id", "another action of this node has the id " + inQuotes(action.id));
        const auto* animate = action.as<Animate>();
        if (!animate)
            continue;
        const auto target = targetOf(node, action);
        if (!target) {
            report("property", addressError(node, animate->property, Use::Keys));
            continue;
        }
        if (target->kind == Kind::Color && animate->mode != Animate::Mode::Set)
            report("mode", "a colour can only be set");
        else if (animate->mode != Animate::Mode::Set && lacksValue(node, *target))
            report("mode", inQuotes(animate->property) + " has no value to change; give it one, or set it");
        if (animate->keys.empty())
            report("keys", "there must be at least one key");
        for (std::size_t key = 0; key < animate->keys.size(); ++key) {
            if (auto why = keyError(animate->keys[key], key > 0 ? &animate->keys[key - 1] : nullptr, *target,
                                    action.timing.duration)) {
                report("keys." + std::to_string(key + 1), std::move(*why));
                break;
            }
        }
    }
}

} // namespace epicycle
