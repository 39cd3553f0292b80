#include "editing/properties/look_properties.h"

#include "editing/keys/key_clips.h"
#include "model/looks/shape_contours.h"

namespace epicycle {
namespace {

using Found = std::optional<Value>;

bool hasKeysOn(const Node& node, std::string_view first, std::string_view second)
{
    return !clipsOn(node, {Part::Look, first}).empty() || !clipsOn(node, {Part::Look, second}).empty();
}

/// Unset unless the look has one dashed outline.
std::optional<double> dashCountOf(const Look& look)
{
    const std::vector<Contour> contours = look.strokeWidth > 0 && look.pattern.isDashed()
                                              ? outlineContours(look.shape)
                                              : std::vector<Contour>();
    const double around = contours.size() == 1 ? MeasuredContour(contours.front()).length() : 0;
    return around > 0 ? std::optional(around / (look.pattern.dash + look.pattern.gapLength())) : std::nullopt;
}

SharedProperty dashCount()
{
    const auto get = [](const Scene& /*scene*/, const Node& node, const Action* /*action*/) {
        const auto count = hasKeysOn(node, "dash", "gap") ? std::nullopt : dashCountOf(node.look);
        return count ? Found(*count) : std::nullopt;
    };
    const auto set = [](Draft& draft, const ActionRef& owner, const Value& count) {
        Look& look = draft.edit(owner.node).look;
        const double factor = dashCountOf(look).value_or(1) / std::get<double>(count);
        look.pattern.dash = roundTime(look.pattern.dash * factor);
        if (look.pattern.gap)
            look.pattern.gap = roundTime(*look.pattern.gap * factor);
    };
    return {.part = Part::Look,
            .info = {.key = "dashCount",
                     .label = QT_TRANSLATE_NOOP("Model", "Dashes"),
                     .unit = Unit::Times,
                     .range = {.min = 1},
                     .help = QT_TRANSLATE_NOOP(
                         "Model", "Typing a whole number sizes the dash and the gap to go evenly round.")},
            .computation = {get, set}};
}

SharedProperty innerRadius()
{
    const auto get = [](const Scene& /*scene*/, const Node& node, const Action* /*action*/) {
        const auto* arc = hasKeysOn(node, "radius", "thickness") ? nullptr : node.look.as<shape::Arc>();
        return arc ? Found(std::max(0.0, arc->radius - arc->thickness / 2)) : std::nullopt;
    };
    const auto set = [](Draft& draft, const ActionRef& owner, const Value& radius) {
        shape::Arc& arc = *draft.edit(owner.node).look.as<shape::Arc>();
        const double outer = arc.radius + arc.thickness / 2;
        const double inner = std::min(std::get<double>(radius), outer);
        arc.radius = roundForFile((inner + outer) / 2);
        arc.thickness = roundForFile(outer - inner);
        arc.roundCaps = arc.roundCaps && inner > 0;
    };
    return {.part = Part::Look,
            .info = {.key = "innerRadius",
                     .label = QT_TRANSLATE_NOOP("Model", "Inner radius"),
                     .unit = Unit::Pixels,
                     .range = range::notNegative,
                     .help = QT_TRANSLATE_NOOP("Model", "The outer edge stays. 0 makes a wedge.")},
            .computation = {get, set}};
}

void insertAfter(std::vector<SharedProperty>& properties, std::string_view key, SharedProperty added)
{
    const auto before =
        std::ranges::find(properties, key, [](const SharedProperty& property) { return property.info.key; });
    if (before == properties.end())
        return;
    added.info.group = before->info.group;
    properties.insert(before + 1, std::move(added));
}

} // namespace

void addLookProperties(std::vector<SharedProperty>& properties)
{
    insertAfter(properties, "thickness", innerRadius());
    insertAfter(properties, "gap", dashCount());
}

} // namespace epicycle
