#include "model/vary/variations.h"

#include "model/keys/key_checks.h"
#include "model/text.h"

namespace epicycle {

namespace {

std::optional<std::string> entryError(const Vary& vary, const Keyable& target)
{
    if (!Vary::suits(vary.form, target.kind)) {
        std::string others;
        for (std::size_t form = 0; form < Vary::forms.size(); ++form) {
            if (Vary::suits(static_cast<Vary::Form>(form), target.kind))
                others += (others.empty() ? "" : " or ") + inQuotes(Vary::forms.at(form).key);
        }
        return inQuotes(vary.property) + " cannot be varied like this; use " + others;
    }
    if (vary.values.empty())
        return "there must be at least one value";
    if (vary.values.size() > limits::valuesInVary)
        return "there are more values than the limit of " + countText(limits::valuesInVary);
    // Numbers may be out of the property's range, since the result is clamped.
    for (const Value& value : vary.values) {
        if (auto why =
                validationError({.choices = target.info->choices}, vary.kindOfValues(target.kind), value))
            return why;
    }
    return std::nullopt;
}

} // namespace

Variations::Variations(const Node& node, int copies)
    : m_node(node)
    , m_copies(copies)
{
    for (const Vary& vary : node.vary) {
        const auto target = findVariable(node, vary.property);
        if (!target)
            continue;
        const Varied* known = find(target->address);
        (known ? m_properties[static_cast<std::size_t>(known - m_properties.data())]
               : m_properties.emplace_back(Varied{*target}))
            .entries.push_back(&vary);
    }
}

const Variations::Varied* Variations::find(const PropertyAddress& address) const
{
    const auto found =
        std::ranges::find(m_properties, address, [](const Varied& varied) { return varied.target.address; });
    return found == m_properties.end() ? nullptr : &*found;
}

bool Variations::has(Part part, int action) const
{
    return std::ranges::any_of(m_properties, [=](const Varied& varied) {
        return varied.target.address.part == part && varied.target.address.action == action;
    });
}

std::optional<Keyable> Variations::followedBy(const Keyable& property) const
{
    if (property.info->follows.empty() || epicycle::valueOf(m_node, property) != Value())
        return std::nullopt;
    return findKeyable(m_node, {property.address.part, property.info->follows, property.address.action},
                       Use::Vary);
}

bool Variations::affects(const Keyable& property) const
{
    const auto followed = followedBy(property);
    return find(property.address) || (followed && find(followed->address));
}

Components Variations::unclamped(const Keyable& property, int instance) const
{
    const auto followed = followedBy(property);
    Components value = followed ? followed->clamped(unclamped(*followed, instance))
                                : componentsOf(baseValue(m_node, property));
    if (const Varied* varied = find(property.address)) {
        for (const Vary* vary : varied->entries)
            value = vary->apply(value, instance, m_copies);
    }
    return value;
}

Value Variations::valueOf(const Keyable& property, int instance) const
{
    const Varied* varied = find(property.address);
    if (!varied)
        return epicycle::valueOf(m_node, property);
    if (!Vary::suits(Vary::Form::To, property.kind)) {
        const std::vector<Value>& list = varied->entries.back()->values;
        return list[static_cast<std::size_t>(instance % m_copies) % list.size()];
    }
    const Components value = property.clamped(unclamped(property, instance));
    return property.kind == Kind::Integer ? std::round(value[0])
                                          : toValue(keyValueOf(value, property.componentCount()));
}

void checkVary(const Node& node, Location location, Problems& problems)
{
    const auto report = [&](std::string key, std::string message) {
        location.key = std::move(key);
        problems.push_back({Severity::Error, std::move(message), location});
    };
    if (node.vary.size() > limits::varyOnNode)
        return report("vary", "there are more entries than the limit of " + countText(limits::varyOnNode));
    for (std::size_t i = 0; i < node.vary.size(); ++i) {
        const Vary& vary = node.vary[i];
        const std::string place = "vary." + std::to_string(i + 1) + '.';
        const auto target = findVariable(node, vary.property);
        if (!target && findVariableInAnyAnimation(node, vary.property))
            continue;
        if (!target)
            report(place + "property", addressError(node, vary.property, Use::Vary));
        else if (vary.form != Vary::Form::Values && lacksValue(node, *target))
            report(place + "property", inQuotes(vary.property) + " has no value to vary; give it one");
        else if (auto why = entryError(vary, *target))
            report(place + std::string(vary.formKey()), std::move(*why));
    }
}

} // namespace epicycle
