#include "format/vary_reader.h"

#include "format/value_text.h"
#include "model/keys/keyable.h"
#include "model/text.h"

namespace epicycle {

namespace {

/// The member that says how it varies. Null, with an error, unless there is just one.
const Json* findForm(ObjectReader& object, const Json& json, Vary& vary)
{
    const Json* found = nullptr;
    for (std::size_t form = 0; form < Vary::forms.size(); ++form) {
        const Json* member = json.find(Vary::forms.at(form).key);
        if (member && found) {
            object.fail(*member,
                        "this entry already has " + inQuotes(found->key) + "; add another entry to do both");
            return nullptr;
        }
        if (member) {
            found = member;
            vary.form = static_cast<Vary::Form>(form);
        }
    }
    if (!found)
        object.fail(json, R"(it needs one of "to", "step", "values", "random" and "hue")");
    return found;
}

} // namespace

Vary readVary(ObjectReader object, const Json& json, const Node& node)
{
    Vary vary;
    const Json* property = object.take("property", Json::Type::Text, true);
    const Json* form = property ? findForm(object, json, vary) : nullptr;
    if (!form)
        return vary;
    vary.property = property->text;
    const auto target = findVariableInAnyAnimation(node, vary.property);
    if (!target || !Vary::suits(vary.form, target->kind))
        return vary; // checkVary says why.

    const PropertyInfo info{.key = vary.formKey(), .choices = target->info->choices};
    const Kind kind = vary.kindOfValues(target->kind);
    if (vary.form != Vary::Form::Values) {
        vary.values = {object.takeValue(info, kind).value_or(Value())};
    } else if (object.take(info.key, Json::Type::Array)) {
        for (const Json& item : form->items) {
            auto read = readValue(item, info, kind);
            if (const auto* misread = std::get_if<Misread>(&read)) {
                object.fail(*form,
                            "value " + std::to_string(vary.values.size() + 1) + ": " + misread->message);
                break;
            }
            vary.values.push_back(std::get<Value>(std::move(read)));
        }
    }
    if (vary.form == Vary::Form::To)
        vary.ease = std::get<Ease>(object.takeValue({.key = "ease"}, Kind::Ease).value_or(Ease{}));
    if (vary.form == Vary::Form::Random)
        vary.seed = std::get<double>(object.takeValue(Vary::seedInfo, Kind::Integer).value_or(0.0));
    vary.unknown = object.leftOver();
    return vary;
}

} // namespace epicycle
