#include "editing/properties/key_properties.h"

#include "editing/edits/followers.h"
#include "editing/keys/key_edits.h"
#include "editing/keys/speed_keys.h"
#include "editing/wording.h"
#include "render/qt_conversions.h"

namespace epicycle {
namespace {

constexpr PropertyInfo timeInfo{.key = "time",
                                .label = QT_TRANSLATE_NOOP("Model", "Key time"),
                                .unit = Unit::Seconds,
                                .range = range::time};
constexpr PropertyInfo easeInfo{.key = "keyEase",
                                .label = QT_TRANSLATE_NOOP("Model", "Key ease"),
                                .help = QT_TRANSLATE_NOOP("Model", "On the way to the next key.")};

Value valueOf(const Key& key, const SharedProperty& property)
{
    if (property.kind == Kind::Ease)
        return key.ease;
    return property.info.key == timeInfo.key ? Value(key.time) : toValue(key.value);
}

} // namespace

std::vector<SharedProperty> keyProperties(const Document& document)
{
    const Scene& scene = *document.scene();
    std::vector<SharedProperty> values;
    bool hasSpeeds = false;
    for (const auto& [ref, indices] : byClip(document.selection().keys)) {
        const Node& node = scene.node(ref.node);
        const Action& clip = *node.find(ref.serial);
        if (const auto target = targetOf(node, clip))
            values.push_back({Part::Key,
                              {.key = "value",
                               .label = QT_TRANSLATE_NOOP("Model", "Key value"),
                               .unit = Wording::unitOfKeys(node, clip)},
                              target->kind});
        hasSpeeds = hasSpeeds || holdsSpeeds(node, clip);
    }
    if (values.empty())
        return {};

    std::vector<SharedProperty> properties{{Part::Key, timeInfo}};
    if (std::ranges::count(values, values.front()) == std::ssize(values))
        properties.push_back(values.front());
    if (!hasSpeeds)
        properties.push_back({Part::Key, easeInfo, Kind::Ease});
    return properties;
}

SharedValue readKeyProperty(const Document& document, const SharedProperty& property)
{
    const Scene& scene = *document.scene();
    SharedValue result;
    for (const auto& [ref, indices] : byClip(document.selection().keys)) {
        const Keys keys = timedKeys(scene, ref);
        for (const std::size_t index : indices)
            result.add(valueOf(keys[index], property), !std::exchange(result.matters, true));
    }
    // The last key's ease leads nowhere.
    result.matters =
        result.matters
        && (property.kind != Kind::Ease
            || std::ranges::any_of(document.selection().keys, [&scene](const KeyRef& key) {
                   return key.index + 1 < findAction(scene, key.clip)->as<Animate>()->keys.size();
               }));
    return result;
}

std::array<double, 4> bezierOfSelectedKey(const Document& document)
{
    if (document.selection().keys.empty())
        return Ease{}.nearestBezier();
    const Scene& scene = *document.scene();
    const auto& [clip, index] = document.selection().keys.front();
    return bezierOfSpan(timedKeys(scene, clip), index);
}

void changeKeyProperty(Draft& draft, const SharedProperty& property, const ValueChange& change)
{
    withFollowers(draft, [&] {
        changeKeys(draft, [&](Key& key) {
            const Value value = change(valueOf(key, property));
            if (const auto why = validationError(
                    property.info, property.kind == Kind::Ease ? Kind::Keys : property.kind, value))
                throw Refusal(Wording::ofModel(property.info.label) + ' ' + toQt(*why) + '.');
            if (property.kind == Kind::Ease)
                key.ease = std::get<Ease>(value);
            else if (property.info.key == timeInfo.key)
                key.time = std::get<double>(value);
            else
                key.value = toKeyValue(value).value_or(key.value);
        });
    });
}

} // namespace epicycle
