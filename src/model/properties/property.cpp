#include "model/properties/property.h"

#include "model/math/timing.h"
#include "model/text.h"

namespace epicycle {
namespace {

using ValidationError = std::optional<std::string>;

ValidationError outOfRange(double number, const Range& range)
{
    const auto must = [number](const std::string& rule) {
        return "must be " + rule + ", not " + exactText(number);
    };
    if (!std::isfinite(number))
        return "must be a finite number";
    if (range.excludesMin ? number <= range.min : number < range.min)
        return must((range.excludesMin ? "above " : "at least ") + exactText(range.min));
    if (range.excludesMax ? number >= range.max : number > range.max)
        return must(range.excludesMax ? "below " + exactText(range.max)
                                      : "within the limit of " + exactText(range.max));
    return std::nullopt;
}

ValidationError checkEase(const Ease& ease)
{
    const auto part = [](std::string_view name, double number, const Range& range) -> ValidationError {
        const ValidationError why = outOfRange(number, range);
        return why ? ValidationError(std::string(name) + ' ' + *why) : std::nullopt;
    };
    for (const ValidationError& why :
         {part("rate", ease.rate, range::positive), part("period", ease.period, range::positive),
          part("x1", ease.bezier[0], range::fraction), part("y1", ease.bezier[1], {}),
          part("x2", ease.bezier[2], range::fraction), part("y2", ease.bezier[3], {})}) {
        if (why)
            return why;
    }
    return std::nullopt;
}

ValidationError checkPoints(const Anchors& points)
{
    if (points.empty())
        return "there must be at least one point";
    if (points.size() > limits::pathPoints)
        return "there are more points than the limit of " + countText(limits::pathPoints);
    for (std::size_t i = 0; i < points.size(); ++i) {
        for (const Vec2 vector : {points[i].position, points[i].in, points[i].out}) {
            if (const auto why = validationError({}, Kind::Vector, vector))
                return "point " + std::to_string(i + 1) + ' ' + *why;
        }
    }
    return std::nullopt;
}

ValidationError checkChoice(const std::string& key, std::span<const Choice> choices)
{
    std::string list;
    for (const Choice& choice : choices) {
        if (choice.key == key)
            return std::nullopt;
        list += (list.empty() ? "" : ", ") + inQuotes(choice.key);
    }
    return "must be one of " + list + ", not " + inQuotes(key);
}

} // namespace

ValidationError validationError(const PropertyInfo& info, Kind kind, const Value& value)
{
    if (const auto* number = std::get_if<double>(&value)) {
        if (kind == Kind::Repeat && *number == endless)
            return std::nullopt;
        if (kind != Kind::Number && std::isfinite(*number) && *number != std::floor(*number))
            return "must be a whole number, not " + exactText(*number);
        return outOfRange(*number, info.range);
    }
    if (const auto* vector = std::get_if<Vec2>(&value)) {
        const ValidationError why = outOfRange(vector->x, info.range);
        return why ? why : outOfRange(vector->y, info.range);
    }
    if (const auto* points = std::get_if<Anchors>(&value))
        return checkPoints(*points);
    if (const auto* ease = std::get_if<Ease>(&value)) {
        if (kind == Kind::Ease && ease->family >= Ease::Family::Hold)
            return inQuotes(ease->name()) + " is an ease for keys, not for a whole action";
        return checkEase(*ease);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        if (info.textError)
            return info.textError(*text);
        if (kind == Kind::Choice)
            return checkChoice(*text, info.choices);
        if (kind == Kind::Pivot && text->empty())
            return "must be a point or a node's id, not empty";
        if (kind == Kind::Node && info.required && text->empty())
            return "must be a node's id, not empty";
    }
    return std::nullopt;
}

int versionOf(const PropertyInfo& info, const Value& value)
{
    const auto* key = std::get_if<std::string>(&value);
    const auto choice = std::ranges::find(info.choices, key ? std::string_view(*key) : "", &Choice::key);
    return choice == info.choices.end() ? info.version : std::max(info.version, choice->version);
}

} // namespace epicycle
