#include "editing/patterns/vary_edits.h"

#include "editing/keys/key_clips.h"
#include "model/math/rounding.h"
#include "render/qt_conversions.h"

#include <QCoreApplication>

namespace epicycle {

namespace {

/// A value that is clearly not the property's own.
Value otherValue(const Node& node, const Keyable& property)
{
    const Value own = valueOf(node, property);
    if (property.kind == Kind::Flag)
        return !std::get<bool>(own);
    if (property.kind == Kind::Color)
        return own == Value(Color{0x4b, 0x8d, 0xff}) ? Color{0xff, 0x6b, 0x81} : Color{0x4b, 0x8d, 0xff};
    if (property.kind == Kind::Choice)
        return std::string((own == Value(std::string(property.info->choices.front().key))
                                ? property.info->choices.back()
                                : property.info->choices.front())
                               .key);
    if (!Vary::suits(Vary::Form::To, property.kind))
        return own;
    Components value = componentsOf(baseValue(node, property));
    if (property.info->unit == Unit::Degrees)
        value[0] += value[0] + 90 > property.info->range.max ? -90 : 90;
    else if (property.info->unit == Unit::Ratio || property.info->unit == Unit::None)
        value = property.kind == Kind::Integer ? Components{value[0] + 3}
                                               : Components{value[0] == 0 ? 0.5 : value[0] / 2, value[1] / 2};
    else
        value[0] = value[0] == 0 ? 50 : 2 * value[0];
    return toValue(keyValueOf(value, property.componentCount()));
}

std::vector<Value> firstValues(const Node& node, const Keyable& property, Vary::Form form)
{
    const Value other = otherValue(node, property);
    if (form == Vary::Form::Hue)
        return {360.0};
    if (form == Vary::Form::To)
        return {other};
    if (form == Vary::Form::Values)
        return {Vary::suits(Vary::Form::To, property.kind) ? toValue(baseValue(node, property))
                                                           : valueOf(node, property),
                other};
    const Components from = componentsOf(baseValue(node, property));
    const Components to = componentsOf(toKeyValue(other).value_or(0.0));
    const auto amount = [&](std::size_t c) {
        return roundForFile(form == Vary::Form::Step ? (to[c] - from[c]) / std::max(1, node.copies - 1)
                                                     : std::abs(to[c] - from[c]) / 2);
    };
    return {toValue(keyValueOf({amount(0), amount(1)}, property.componentCount()))};
}

} // namespace

std::vector<Keyable> offeredVariables(const Node& node)
{
    std::vector<Keyable> offered = keyablesOf(node, Use::Vary);
    std::erase_if(offered, [&node](const Keyable& property) {
        bool matters = false;
        visitOwner(node, property.address,
                   [&](const auto& owner) { matters = owner.properties()[property.index].matters(owner); });
        return !matters || lacksValue(node, property);
    });
    return offered;
}

void addVary(Node& node, const Keyable& property)
{
    const Vary::Form form = Vary::suits(Vary::Form::To, property.kind) ? Vary::Form::To : Vary::Form::Values;
    addVary(node, property.address, {.form = form, .values = firstValues(node, property, form)});
}

void addVary(Node& node, const PropertyAddress& address, Vary entry)
{
    entry.property = claimAddress(node, address);
    node.vary.push_back(std::move(entry));
    const auto property = findKeyable(node, address);
    const std::vector<const Action*> clips = clipsOn(node, address);
    const auto sets = [](const Action* clip) { return clip->as<Animate>()->mode == Animate::Mode::Set; };
    if (!property || property->kind == Kind::Color || std::ranges::count_if(clips, sets) != 1
        || !sets(clips.front()))
        return;
    Animate& animate = *node.find(clips.front()->serial)->as<Animate>();
    animate.mode = Animate::Mode::Add;
    for (Key& key : animate.keys)
        key.value = offsetFromBase(node, *property, key.value);
}

void setForm(Node& node, std::size_t entry, Vary::Form form)
{
    Vary& vary = node.vary[entry];
    if (const auto property = findVariable(node, vary.property); property && vary.form != form)
        vary = {vary.property, form, firstValues(node, *property, form), {}, static_cast<double>(entry)};
    vary.seed = vary.form == Vary::Form::Random ? vary.seed : 0;
}

void bakeVary(Node& node, const Variations& variations, std::span<const int> instances, int copies)
{
    // The entries on the actions of other animations are left for those.
    std::erase_if(node.vary,
                  [&node](const Vary& vary) { return findVariable(node, vary.property).has_value(); });
    for (const Variations::Varied& varied : variations.properties()) {
        const bool hasKeys = !clipsOn(node, varied.target.address).empty();
        std::vector<Value> values;
        for (std::size_t i = 0; i < instances.size(); ++i) {
            Value value = variations.valueOf(varied.target, instances[i]);
            if (const Components numbers =
                    hasKeys ? variations.unclamped(varied.target, instances[i]) : Components{};
                hasKeys && numbers != varied.target.clamped(numbers))
                throw Refusal(QCoreApplication::translate("VaryEdits",
                                                          "The keys of %1 start from a varied value that is "
                                                          "out of range, which a separate node cannot have.")
                                  .arg(toQt(node.displayName())));
            if (std::cmp_less(i, copies))
                values.push_back(std::move(value));
            else if (value != values[i % values.size()])
                throw Refusal(
                    QCoreApplication::translate(
                        "VaryEdits", "%1 varies at random within another ring. Expand the outer ring first.")
                        .arg(toQt(node.displayName())));
        }
        if (std::ranges::count(values, values.front()) == std::ssize(values))
            setValue(node, varied.target, values.front());
        else
            node.vary.push_back({varied.entries.front()->property, Vary::Form::Values, std::move(values)});
    }
}

} // namespace epicycle
