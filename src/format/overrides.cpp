#include "format/overrides.h"

#include "format/value_text.h"
#include "model/keys/key_checks.h"
#include "model/keys/keyable.h"
#include "model/text.h"

#include <set>

namespace epicycle {

namespace {

using Error = std::optional<std::string>;

/// An address has no /, so the last one ends the id.
std::string_view nodeIdIn(std::string_view address)
{
    return address.substr(0, address.rfind('/'));
}

/// Calls `visit(owner, property, address)` for each property of the open animation that an address can name.
void forEachAddressed(Node& node, const auto& visit)
{
    forEachOwner(node, [&](auto& owner, PropertyAddress address) {
        if (address.part == Part::Action && node.find(address.action)->id.empty())
            return;
        for (const auto& property : owner.properties()) {
            address.key = property.info.key;
            if (property.kind != Kind::Keys && address.key != "id")
                visit(owner, property, address);
        }
    });
}

std::variant<Value, Misread> parseValue(const std::string& text, const PropertyInfo& info, Kind kind)
{
    auto bare = readValue({.type = Json::Type::Text, .text = text}, info, kind);
    const auto parsed = parseJson(text, [](const Json& /*node*/) { return true; });
    if (!std::holds_alternative<Json>(parsed))
        return bare;
    // What looks like a number may be meant as a text.
    auto read = readValue(std::get<Json>(parsed), info, kind);
    return std::holds_alternative<Misread>(read) && std::holds_alternative<Value>(bare) ? bare : read;
}

/// Whether something sets the property for all copies, from time 0 on, whatever its own value.
bool isReplaced(const Node& node, const PropertyAddress& address)
{
    const auto isIt = [&address](const std::optional<Keyable>& target) {
        return target && target->address == address;
    };
    return std::ranges::any_of(node.vary,
                               [&](const Vary& vary) {
                                   return vary.form == Vary::Form::Values
                                          && isIt(findVariable(node, vary.property));
                               })
           || std::ranges::any_of(node.actions, [&](const Action& action) {
                  return isIt(targetOf(node, action)) && action.as<Animate>()->mode == Animate::Mode::Set
                         && hasReached(0, action.timing.start);
              });
}

/// `idleIn` gets the animations in which the value has no effect.
Error setInNode(Node& node, std::size_t open, std::string_view address, const std::string& text,
                std::set<std::size_t>& idleIn)
{
    Error error;
    bool isFound = false;
    std::vector<std::string> known;
    const auto set = [&](Node& own, std::size_t animation) {
        forEachAddressed(own, [&](auto& owner, const auto& property, const PropertyAddress& where) {
            const std::string& name = known.emplace_back(addressText(own, where));
            if (!isSameWord(name, address)
                || (where.part == Part::Action && !address.starts_with(own.find(where.action)->id)))
                return;
            isFound = true;
            if (isReplaced(own, where))
                idleIn.insert(animation);
            const auto read = parseValue(text, property.info, property.kind);
            if (const auto* misread = std::get_if<Misread>(&read))
                error = misread->message;
            else if (auto why = validationError(property.info, property.kind, std::get<Value>(read)))
                error = std::move(why);
            else
                property.set(owner, std::get<Value>(read));
        });
    };
    set(node, open);
    node.editStored(set);
    if (isFound)
        return error;
    return noSuchAddress(address, known);
}

} // namespace

std::optional<Override> splitOverride(const Scene& scene, std::string_view text)
{
    std::size_t mark = text.find('=');
    if (mark == std::string_view::npos)
        return std::nullopt;
    for (std::size_t next = mark; next != std::string_view::npos; next = text.find('=', next + 1)) {
        if (text.find('/') < next && scene.graph().find(nodeIdIn(text.substr(0, next))) != noIndex) {
            mark = next;
            break;
        }
    }
    return Override{std::string(text.substr(0, mark)), std::string(text.substr(mark + 1))};
}

LoadResult withOverrides(const Scene& scene, std::span<const Override> overrides)
{
    Project project = scene.project();
    Problems warnings;
    for (const auto& [address, value] : overrides) {
        const Location location{.key = clipped(address)};
        const std::string_view id = nodeIdIn(address);
        if (id.size() == address.size())
            return {nullptr,
                    {{Severity::Error,
                      R"(expected a node's id, a / and a property, as in "shield/look.fill")", location}}};
        const auto found = findNode(project, id);
        if (const auto* why = std::get_if<std::string>(&found))
            return {nullptr, {{Severity::Error, *why, location}}};
        SharedNode& shared = project.nodes[std::get<std::size_t>(found)];
        auto node = std::make_shared<Node>(*shared);
        std::set<std::size_t> idleIn;
        if (const Error error = setInNode(*node, project.settings.openAnimation,
                                          std::string_view(address).substr(id.size() + 1), value, idleIn))
            return {nullptr, {{Severity::Error, *error, location}}};
        for (const std::size_t animation : idleIn)
            warnings.push_back({Severity::Warning,
                                "keys or a list of values replace this, so it has no effect"
                                    + (project.settings.hasSeveralAnimations()
                                           ? " in " + inQuotes(project.settings.animations[animation].name)
                                           : ""),
                                location});
        shared = std::move(node);
    }
    Problems problems;
    SharedScene result = checkAndCompile(project, problems);
    if (const Problem* error = firstError(problems))
        return {nullptr, {*error}};
    return {std::move(result), std::move(warnings)};
}

} // namespace epicycle
