#include "format/value_text.h"

#include "model/keys/keyable.h"
#include "model/math/timing.h"
#include "model/text.h"

#include <algorithm>
#include <bit>

namespace epicycle {
namespace {

using Type = Json::Type;
using Read = std::variant<Value, Misread>;

Misread expected(const std::string& what, const Json& json)
{
    return {"expected " + what + ", not " + describeJson(json)};
}

std::optional<double> numberIn(const Json& json)
{
    if (json.type == Type::Number)
        return json.number;
    return json.type == Type::Text ? parseNumber(json.text) : std::nullopt;
}

template <std::size_t Count>
std::optional<std::array<double, Count>> numbersIn(const Json& json)
{
    if (json.type != Type::Array || json.items.size() != Count)
        return std::nullopt;
    std::array<double, Count> numbers{};
    for (std::size_t i = 0; i < Count; ++i) {
        const auto number = numberIn(json.items[i]);
        if (!number)
            return std::nullopt;
        numbers[i] = *number;
    }
    return numbers;
}

Read readNumber(const Json& json, const std::string& what = "a number")
{
    const auto number = numberIn(json);
    return number ? Read(*number) : expected(what, json);
}

Read readText(const Json& json, const std::string& what = "text in quotes")
{
    return json.type == Type::Text ? Read(json.text) : expected(what, json);
}

Read readVector(const Json& json)
{
    const auto numbers = numbersIn<2>(json);
    return numbers ? Read(Vec2{numbers->front(), numbers->back()}) : expected("two numbers, as [x, y]", json);
}

Read readColor(const Json& json)
{
    const auto color = json.type == Type::Text ? Color::parse(json.text) : std::nullopt;
    return color ? Read(*color) : expected(R"(a colour, as "#rrggbb" or "#rrggbbaa")", json);
}

Read readChoice(const Json& json, std::span<const Choice> choices)
{
    for (const Choice& choice : choices) {
        if (json.type == Type::Text && isSameWord(json.text, choice.key))
            return std::string(choice.key);
    }
    return readText(json);
}

std::optional<Ease> easeNamed(std::string_view name)
{
    const auto names = Ease::namesForKeys();
    const auto found =
        std::ranges::find_if(names, [name](std::string_view known) { return isSameWord(known, name); });
    return found == names.end() ? std::nullopt : Ease::named(*found);
}

Read readEase(const Json& json, std::span<const std::string_view> offered = Ease::names())
{
    if (const auto handles = numbersIn<4>(json))
        return Ease{.family = Ease::Family::Bezier, .bezier = *handles};
    const Json* name = json.type == Type::Object ? json.find("name") : &json;
    if (!name || name->type != Type::Text)
        return expected(R"(an ease's name, {"name": …} or [x1, y1, x2, y2])", json);
    auto ease = easeNamed(name->text);
    if (!ease)
        return Misread{"there is no ease " + inQuotes(name->text) + suggestion(name->text, offered)};
    for (const Json& member : json.items) {
        if (!isAmong(member.key, easeKeys))
            ease->unknown.push_back({member.key, member.dump()});
        else if (&member != json.find(member.key))
            return Misread{"the key " + inQuotes(member.key) + " is given twice"};
        else if (&member == name)
            continue;
        else if (const auto number = numberIn(member))
            (isSameWord(member.key, "rate") ? ease->rate : ease->period) = *number;
        else
            return expected("a number for " + inQuotes(member.key), member);
    }
    return *ease;
}

Read readSpeed(const Json& json)
{
    if (json.type != Type::Text && json.type != Type::Number)
        return expected(R"(a whole number, or text such as "10*FRACUNIT")", json);
    auto parsed = Speed::parse(json.type == Type::Text ? json.text : exactText(json.number));
    if (auto* speed = std::get_if<Speed>(&parsed))
        return std::move(*speed);
    return Misread{std::get<std::string>(parsed)};
}

Read readPoints(const Json& json)
{
    if (json.type != Type::Array)
        return expected("a list of points", json);
    Anchors points;
    for (const Json& item : json.items) {
        if (const auto plain = numbersIn<2>(item))
            points.push_back({std::bit_cast<Vec2>(*plain)});
        else if (const auto curved = numbersIn<6>(item))
            points.push_back(std::bit_cast<Anchor>(*curved));
        else
            return expected("[x, y] or [x, y, inX, inY, outX, outY] for point "
                                + std::to_string(points.size() + 1),
                            item);
    }
    return points;
}

std::string numberList(std::span<const double> numbers)
{
    std::string text;
    for (const double number : numbers)
        text += (text.empty() ? "[" : ", ") + exactText(number);
    return text + ']';
}

struct ValueWriter {
    std::string operator()(std::monostate /*unset*/) const { return "null"; }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(double number) const
    {
        return number == endless ? R"("forever")" : exactText(number);
    }
    std::string operator()(Vec2 vector) const { return numberList(std::array{vector.x, vector.y}); }
    std::string operator()(Color color) const { return jsonString(color.text()); }
    std::string operator()(const std::string& text) const { return jsonString(text); }

    std::string operator()(const Speed& speed) const
    {
        return speed.expression.empty() ? std::to_string(speed.fixed) : jsonString(speed.expression);
    }

    std::string operator()(const Anchors& points) const
    {
        std::string text;
        for (const Anchor& point : points) {
            const auto numbers = std::bit_cast<std::array<double, 6>>(point);
            text += (text.empty() ? "" : ", ")
                    + numberList(std::span(numbers).first(point == Anchor{point.position} ? 2 : 6));
        }
        return '[' + text + ']';
    }

    std::string operator()(const Keys& keys) const
    {
        std::string text;
        for (const Key& key : keys) {
            text += (text.empty() ? "[" : ", [") + exactText(key.time) + ", " + std::visit(*this, key.value);
            text += key.ease == Ease{} ? "]" : ", " + (*this)(key.ease) + ']';
        }
        return '[' + text + ']';
    }

    std::string operator()(const Ease& ease) const
    {
        if (ease.family == Ease::Family::Bezier)
            return numberList(ease.bezier);
        std::string extras;
        if (ease.rate != Ease{}.rate)
            extras += R"(, "rate": )" + exactText(ease.rate);
        if (ease.period != Ease{}.period)
            extras += R"(, "period": )" + exactText(ease.period);
        for (const UnknownKey& unknown : ease.unknown)
            extras += ", " + jsonString(unknown.key) + ": " + unknown.json;
        return extras.empty() ? jsonString(ease.name())
                              : R"({"name": )" + jsonString(ease.name()) + extras + '}';
    }
};

} // namespace

Read readValue(const Json& json, const PropertyInfo& info, Kind kind)
{
    switch (kind) {
    case Kind::Flag:
        return json.type == Type::Flag ? Read(json.flag) : expected("true or false", json);
    case Kind::Number:
    case Kind::Integer:
        return readNumber(json);
    case Kind::Repeat:
        return json.type == Type::Text && isSameWord(json.text, "forever")
                   ? Read(endless)
                   : readNumber(json, R"(a whole number or "forever")");
    case Kind::Vector:
        return readVector(json);
    case Kind::Color:
        return readColor(json);
    case Kind::Pivot:
        return json.type == Type::Array ? readVector(json) : readText(json, "a node's id or a point [x, y]");
    case Kind::Ease:
        return readEase(json);
    case Kind::Speed:
        return readSpeed(json);
    case Kind::Keys:
        return expected("a list of keys, as [[time, value], …]", json);
    case Kind::Points:
        return readPoints(json);
    case Kind::File:
        if (json.type == Type::Text) {
            std::string path = json.text;
            std::ranges::replace(path, '\\', '/');
            return path;
        }
        break;
    case Kind::Choice:
        return readChoice(json, info.choices);
    case Kind::Text:
    case Kind::Node:
        break;
    }
    return readText(json);
}

std::variant<Key, Misread> readKey(const Json& json)
{
    if (json.type != Type::Array || json.items.size() < 2 || json.items.size() > 3)
        return expected("a key, as [time, value] or [time, value, ease]", json);
    const Json& written = json.items[1];
    Read value = readNumber(written, R"(a number, [x, y] or "#rrggbb" for its value)");
    if (written.type == Type::Array)
        value = readVector(written);
    else if (written.text.starts_with('#'))
        value = readColor(written);
    const std::array parts{readNumber(json.items[0], "a number for its time"), std::move(value),
                           json.items.size() == 3 ? readEase(json.items[2], Ease::namesForKeys())
                                                  : Read(Ease{})};
    for (const Read& part : parts) {
        if (const auto* misread = std::get_if<Misread>(&part))
            return *misread;
    }
    return Key{std::get<double>(std::get<Value>(parts[0])),
               toKeyValue(std::get<Value>(parts[1])).value_or(0.0),
               std::get<Ease>(std::get<Value>(parts[2]))};
}

std::string needsVersion(int version)
{
    return "needs version " + std::to_string(version) + R"(; set the file's "version" to that)";
}

std::string writeValue(const Value& value)
{
    return std::visit(ValueWriter{}, value);
}

std::string describeJson(const Json& json)
{
    if (json.type == Type::Text)
        return "the text " + inQuotes(json.text);
    if (json.type == Type::Array)
        return "a list of " + std::to_string(json.items.size())
               + (json.items.size() == 1 ? " value" : " values");
    return json.type == Type::Object ? "an object" : json.dump();
}

bool isAmong(std::string_view word, std::span<const std::string_view> known)
{
    return std::ranges::any_of(known, [word](std::string_view other) { return isSameWord(word, other); });
}

std::string suggestion(std::string_view word, std::span<const std::string_view> known)
{
    return "; did you mean " + inQuotes(nearestWord(word, known)) + '?';
}

} // namespace epicycle
