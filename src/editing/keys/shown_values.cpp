#include "editing/keys/shown_values.h"

namespace epicycle {

ShownValues::ShownValues(Node& node, const KeyTime& time, Keying keying)
    : m_time(time)
    , m_keying(keying)
{
    const auto keys = NodeKeys::of(node, time.projectLoops);
    for (const Keyable& property : keyablesOf(node)) {
        const bool hasKeys = keys && keys->find(property.address);
        const Action* action = node.find(property.address.action);
        const bool isStartTurn = action && action->timing.duration == 0;
        if (property.isProgress() || (!hasKeys && (keying != Keying::Auto || isStartTurn)))
            continue;
        const Value own = valueOf(node, property);
        m_keyable.push_back(
            {property.address, own, hasKeys ? toValue(valueAt(node, keys.get(), property, time)) : own});
    }
    for (const Entry& entry : m_keyable) {
        if (const auto property = findKeyable(node, entry.address))
            setValue(node, *property, entry.shown);
    }

    if (keying != Keying::Auto)
        return;
    forEachOwner(node, [this](const auto& owner, PropertyAddress address) {
        for (const auto& property : owner.properties()) {
            address.key = property.info.key;
            if (property.kind == Kind::Integer || property.kind == Kind::Speed
                || property.kind == Kind::Pivot)
                m_unkeyable.push_back({address, property.get(owner)});
        }
    });
}

std::string_view ShownValues::record(Node& node) const
{
    std::vector<std::pair<Keyable, KeyValue>> changes;
    for (const Entry& entry : m_keyable) {
        if (const auto property = findKeyable(node, entry.address);
            property && valueOf(node, *property) != entry.shown)
            changes.emplace_back(*property, baseValue(node, *property));
    }
    for (const Entry& entry : m_keyable) {
        if (const auto property = findKeyable(node, entry.address))
            setValue(node, *property, entry.own);
    }
    for (const auto& [property, value] : changes)
        setValueAt(node, property, m_time, value, m_keying);

    std::string_view unrecorded;
    for (const Entry& entry : m_unkeyable) {
        visitOwner(node, entry.address, [&](const auto& owner) {
            const auto* property = findProperty(owner.properties(), entry.address.key);
            if (property && property->get(owner) != entry.own)
                unrecorded = property->info.label;
        });
    }
    return unrecorded;
}

} // namespace epicycle
