#pragma once

#include "model/project.h"

namespace epicycle {

/// What has properties of its own: the project's settings, its open animation, its stage, a node, a part of a
/// node, or a key.
enum class Part : std::uint8_t { Settings, Animation, Stage, Node, Look, Trail, Link, Route, Action, Key };

/// Whether it is about what is drawn, and not about where.
constexpr bool isAppearance(Part part)
{
    return part >= Part::Look && part <= Part::Route;
}

/// Names one property of the project or of a node.
struct PropertyAddress {
    Part part = Part::Node;
    std::string_view key; ///< As its description has it, which lasts as long as the program.
    int action = noSerial; ///< The action's serial, for Part::Action.

    auto operator<=>(const PropertyAddress&) const = default;

    bool isInNode() const { return part >= Part::Node; }

    /// Such as "look.radius". For an action's property it is the bare key.
    std::string text() const
    {
        constexpr std::array prefixes{"", "", "stage.", "", "look.", "trail.", "link.", "route.", "", ""};
        return prefixes.at(static_cast<std::size_t>(part)) + std::string(key);
    }
};

/// Calls `visit` with the node or the part of it that has the property, unless the action is not there.
template <class AnyNode>
    requires std::same_as<std::remove_const_t<AnyNode>, Node>
void visitOwner(AnyNode& node, const PropertyAddress& address, const auto& visit)
{
    if (address.part == Part::Look)
        visit(node.look);
    else if (address.part == Part::Trail)
        visit(node.trail);
    else if (address.part == Part::Link)
        visit(node.link);
    else if (address.part == Part::Route)
        visit(node.route);
    else if (address.part == Part::Node)
        visit(node);
    else if (auto* action = node.find(address.action))
        visit(*action);
}

template <class AnySettings>
    requires std::same_as<std::remove_const_t<AnySettings>, Settings>
void visitOwner(AnySettings& settings, const PropertyAddress& address, const auto& visit)
{
    if (address.part == Part::Stage)
        visit(settings.stage);
    else if (address.part == Part::Animation)
        visit(settings.animation());
    else
        visit(settings);
}

/// Calls `visit(owner, address)` with the node and each of its parts. The address has no key yet.
template <class AnyNode>
    requires std::same_as<std::remove_const_t<AnyNode>, Node>
void forEachOwner(AnyNode& node, const auto& visit)
{
    visit(node, PropertyAddress{Part::Node});
    visit(node.look, PropertyAddress{Part::Look});
    visit(node.trail, PropertyAddress{Part::Trail});
    visit(node.link, PropertyAddress{Part::Link});
    visit(node.route, PropertyAddress{Part::Route});
    for (auto& action : node.actions)
        visit(action, PropertyAddress{Part::Action, {}, action.serial});
}

} // namespace epicycle
