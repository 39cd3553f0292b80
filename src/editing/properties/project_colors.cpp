#include "editing/properties/project_colors.h"

#include <map>

namespace epicycle {
namespace {

Color opaque(Color color)
{
    color.alpha = 255;
    return color;
}

using Visit = std::function<void(Color)>;

bool isSeen(const Node& node, Part part)
{
    return part == Part::Look || (part == Part::Trail && node.trail.style != Trail::Style::None)
           || (part == Part::Link && node.link.style != Link::Style::None)
           || (part == Part::Route && node.route.style != Route::Style::None);
}

/// Calls `visit(owner, property, color)` for each colour of the node that is drawn, or that keys may bring
/// out. A tint of white is none.
template <class AnyNode>
void forEachOwnColor(AnyNode& node, const auto& visit)
{
    forEachOwner(node, [&](auto& owner, const PropertyAddress& address) {
        if (!isSeen(node, address.part))
            return;
        for (const auto& property : owner.properties()) {
            if (property.kind != Kind::Color
                || (!property.matters(owner) && property.get(owner) == property.initial))
                continue;
            if (const Color color = std::get<Color>(property.get(owner));
                color.alpha > 0 && (property.info.key != "tint" || opaque(color) != Color{}))
                visit(owner, property, color);
        }
    });
}

/// Calls `visit` with each value of a key that sets a colour.
template <class Actions>
void forEachKeyedColor(Actions& actions, const auto& visit)
{
    for (auto& action : actions) {
        auto* animate = action.template as<Animate>();
        for (std::size_t i = 0; animate && animate->mode == Animate::Mode::Set && i < animate->keys.size();
             ++i) {
            if (auto* color = std::get_if<Color>(&animate->keys[i].value))
                visit(*color);
        }
    }
}

template <class AnyNode>
void forEachVariedColor(AnyNode& node, const auto& visit)
{
    for (auto& vary : node.vary) {
        for (auto& value : vary.values) {
            if (auto* color = std::get_if<Color>(&value))
                visit(*color);
        }
    }
}

void forEachColor(const Node& node, const Visit& visit)
{
    forEachOwnColor(node,
                    [&visit](const auto& /*owner*/, const auto& /*property*/, Color color) { visit(color); });
    node.forEachActionList(0, [&visit](const std::vector<Action>& actions, std::size_t /*animation*/) {
        forEachKeyedColor(actions, visit);
    });
    forEachVariedColor(node, visit);
}

} // namespace

std::vector<Color> projectColors(const Project& project)
{
    std::vector<Color> colors;
    std::map<Color, int> uses;
    const auto count = [&](Color color) {
        if (uses[opaque(color)]++ == 0)
            colors.push_back(opaque(color));
    };
    if (project.settings.stage.background.alpha > 0)
        count(project.settings.stage.background);
    for (const SharedNode& node : project.nodes)
        forEachColor(*node, count);
    std::ranges::stable_sort(colors, std::greater(), [&uses](Color color) { return uses[color]; });
    return colors;
}

void replaceColor(Draft& draft, Color from, Color to)
{
    const auto replace = [&](Color& color) {
        if (opaque(color) == from)
            color = {to.red, to.green, to.blue, color.alpha};
    };
    replace(draft.settings().stage.background);
    for (const SharedNode& shared : draft.scene().project().nodes) {
        bool hasIt = false;
        forEachColor(*shared, [&](Color color) { hasIt = hasIt || opaque(color) == from; });
        if (!hasIt)
            continue;
        Node& node = draft.edit(shared->id);
        forEachOwnColor(node, [&replace](auto& owner, const auto& property, Color color) {
            replace(color);
            property.set(owner, color);
        });
        forEachKeyedColor(node.actions, replace);
        node.editStored([&replace](Node& other, std::size_t /*animation*/) {
            forEachKeyedColor(other.actions, replace);
        });
        forEachVariedColor(node, replace);
    }
}

} // namespace epicycle
