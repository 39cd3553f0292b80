#include "format/project_schema.h"

#include "format/project_reader.h"
#include "format/value_text.h"
#include "model/text.h"

#include <nlohmann/json.hpp>

namespace epicycle {
namespace {

using Schema = nlohmann::ordered_json;

Schema reference(const std::string& name)
{
    return {{"$ref", "#/$defs/" + name}};
}

Schema anyOf(const std::vector<Schema>& forms)
{
    return {{"anyOf", forms}};
}

Schema listOf(const Schema& item)
{
    return {{"type", "array"}, {"items", item}};
}

Schema listOf(const Schema& item, std::size_t most)
{
    Schema list = listOf(item);
    list["maxItems"] = most;
    return list;
}

Schema numberIn(const Range& range, std::string_view type = "number")
{
    // By way of the file's own spelling, so that a whole bound has no ".0".
    return {{"type", type},
            {range.excludesMin ? "exclusiveMinimum" : "minimum", Schema::parse(exactText(range.min))},
            {range.excludesMax ? "exclusiveMaximum" : "maximum", Schema::parse(exactText(range.max))}};
}

Schema tupleOf(const std::vector<Schema>& items)
{
    return {
        {"type", "array"}, {"prefixItems", items}, {"minItems", items.size()}, {"maxItems", items.size()}};
}

Schema objectOf(const Schema& properties, const std::vector<std::string_view>& required)
{
    return {{"type", "object"}, {"required", required}, {"properties", properties}};
}

Schema easeSchema()
{
    const Schema name = {{"enum", Ease::names()}};
    const Schema positive = numberIn(range::positive);
    const Schema x = numberIn(range::fraction);
    const Schema y = numberIn({});
    return anyOf({name, objectOf({{"name", name}, {"rate", positive}, {"period", positive}}, {"name"}),
                  tupleOf({x, y, x, y})});
}

Schema keySchema()
{
    const Schema value = anyOf({numberIn({}), tupleOf({numberIn({}), numberIn({})}), reference("color")});
    Schema key = tupleOf(
        {numberIn(range::time), value, anyOf({reference("ease"), Schema{{"enum", {"hold", "smooth"}}}})});
    key["minItems"] = 2;
    return key;
}

Schema valueSchema(const PropertyInfo& info, Kind kind)
{
    using Fixed = std::numeric_limits<srb2::Fixed>;
    switch (kind) {
    case Kind::Flag:
        return {{"type", "boolean"}};
    case Kind::Number:
        return numberIn(info.range);
    case Kind::Integer:
        return numberIn(info.range, "integer");
    case Kind::Repeat:
        return anyOf({numberIn(info.range, "integer"), Schema{{"const", "forever"}}});
    case Kind::Vector:
        return tupleOf({numberIn(info.range), numberIn(info.range)});
    case Kind::Color:
        return reference("color");
    case Kind::Pivot:
        return anyOf({reference("id"), valueSchema(info, Kind::Vector)});
    case Kind::Ease:
        return reference("ease");
    case Kind::Speed:
        return anyOf({numberIn({Fixed::min(), Fixed::max()}, "integer"), valueSchema(info, Kind::Text)});
    case Kind::Keys: {
        Schema keys = listOf(keySchema(), limits::keysOnNode);
        keys["minItems"] = 1;
        return keys;
    }
    case Kind::Points: {
        Schema points =
            listOf(anyOf({tupleOf(std::vector(2, numberIn({}))), tupleOf(std::vector(6, numberIn({})))}),
                   limits::pathPoints);
        points["minItems"] = 1;
        return points;
    }
    case Kind::Choice: {
        Schema keys;
        for (const Choice& choice : info.choices)
            keys.push_back(choice.key);
        return {{"enum", keys}};
    }
    case Kind::Text:
    case Kind::File:
    case Kind::Node:
        break;
    }
    return {{"type", "string"}};
}

/// The described properties, after any members that the reader handles itself.
template <class Owner>
Schema describedObject(const Owner& owner, Schema members = Schema::object(),
                       std::vector<std::string_view> required = {})
{
    for (const Property<Owner>& property : owner.properties()) {
        const PropertyInfo& info = property.info;
        Schema& member = members[std::string(info.key)] = {{"title", info.label}};
        if (!info.help.empty())
            member["description"] = info.help;
        member.update(valueSchema(info, property.kind));
        if (info.required)
            required.push_back(info.key);
        else if (!std::holds_alternative<std::monostate>(property.initial))
            member["default"] = Schema::parse(writeValue(property.initial));
    }
    return objectOf(members, required);
}

/// A look or an action. With "if" instead of "oneOf", a validator names the key that is wrong.
template <class Typed>
Schema typedObject()
{
    Schema keys;
    Schema cases;
    for (const Typed& prototype : Typed::prototypes()) {
        keys.push_back(prototype.type().key);
        cases.push_back({{"if", objectOf({{"type", {{"const", prototype.type().key}}}}, {"type"})},
                         {"then", describedObject(prototype)}});
    }
    Schema schema = objectOf({{"type", {{"enum", keys}}}}, {"type"});
    schema["allOf"] = cases;
    return schema;
}

Schema varySchema()
{
    const Schema number = numberIn({});
    const Schema vector = tupleOf({number, number});
    Schema values =
        listOf(anyOf({number, vector, Schema{{"type", {"string", "boolean"}}}}), limits::valuesInVary);
    values["minItems"] = 1;
    Schema schema = objectOf({{"property", {{"type", "string"}}},
                              {"to", anyOf({number, vector, reference("color")})},
                              {"ease", reference("ease")},
                              {"step", anyOf({number, vector})},
                              {"values", values},
                              {"random", anyOf({number, vector})},
                              {"seed", numberIn(Vary::seedInfo.range, "integer")},
                              {"hue", number}},
                             {"property"});
    for (const Choice& form : Vary::forms)
        schema["oneOf"].push_back({{"required", Schema::array({form.key})}});
    return schema;
}

Schema nodeSchema()
{
    return describedObject(Node{},
                           {{"id", reference("id")},
                            {"look", reference("look")},
                            {"trail", describedObject(Trail{})},
                            {"link", describedObject(Link{})},
                            {"route", describedObject(Route{})},
                            {"vary", listOf(varySchema(), limits::varyOnNode)},
                            {"actions", listOf(reference("action"), limits::actionsOnNode)}},
                           {"id"});
}

} // namespace

std::string projectSchema()
{
    Schema schema = {{"$schema", "https://json-schema.org/draft/2020-12/schema"},
                     {"title", "Epicycle project"}};
    Schema animation = describedObject(Animation{}, {{"markers", listOf(describedObject(Marker{}))}});
    Schema animations = listOf(animation, limits::animations);
    animations["minItems"] = 1;
    schema.update(describedObject(Settings{},
                                  {{"format", {{"const", "epicycle"}}},
                                   {"version", numberIn({1, formatVersion}, "integer")},
                                   {"stage", describedObject(Stage{})},
                                   {"srb2", describedObject(Srb2AddOn{})},
                                   {"animations", animations},
                                   {"nodes", listOf(reference("node"), limits::nodes)}},
                                  {"format", "version"}));
    for (const char* key : {"duration", "loop", "markers"}) {
        schema["properties"][key] = animation["properties"][key];
        schema["dependentSchemas"]["animations"]["properties"][key] = false;
    }
    Schema action = typedObject<Action>();
    action["properties"]["animation"] = {
        {"description", "The name of its animation. Without it, that is the first."}, {"type", "string"}};
    schema["$defs"] = {{"id", {{"type", "string"}, {"pattern", "^[^#]+$"}}},
                       {"color", {{"type", "string"}, {"pattern", "^#([0-9a-fA-F]{2}){3,4}$"}}},
                       {"ease", easeSchema()},
                       {"node", nodeSchema()},
                       {"look", typedObject<Look>()},
                       {"action", action}};
    return schema.dump(2) + '\n';
}

} // namespace epicycle
