#include "motion/batch/keyed_columns.h"

#include <ranges>

namespace epicycle::batch {
namespace {

std::optional<std::size_t> fieldOf(const KeyChannel& channel, std::span<const std::string_view> motionKeys)
{
    constexpr std::size_t mostKeys = 32; // Each copy of a ring has its own copy of them.
    constexpr auto bodyKeys =
        std::to_array<std::string_view>({"position", "", "rotation", "scale", "", "opacity"});
    const Action& clip = channel.clips.front().action();
    if (channel.clips.size() > 1 || channel.isVaried || clip.as<Animate>()->keys.size() > mostKeys)
        return std::nullopt;
    if (channel.target.isProgress())
        return KeyedColumns::progress;
    const bool isOfBody = channel.target.address.part == Part::Node;
    const std::span<const std::string_view> keys = isOfBody ? bodyKeys : motionKeys;
    const auto found = std::ranges::find(keys, channel.target.address.key);
    if (found == keys.end())
        return std::nullopt;
    return (isOfBody ? 0 : KeyedColumns::firstOfMotion) + static_cast<std::size_t>(found - keys.begin());
}

} // namespace

bool KeyedColumns::add(std::size_t lane, const Instance& instance,
                       std::span<const std::string_view> motionKeys)
{
    if (!instance.poseKeys)
        return true;
    auto channels = instance.poseKeys->channels() | std::views::filter([](const KeyChannel& channel) {
                        return !isAppearance(channel.target.address.part);
                    });
    if (instance.delay != 0 || !std::ranges::all_of(channels, [&](const KeyChannel& channel) {
            return fieldOf(channel, motionKeys).has_value();
        }))
        return false;
    for (const KeyChannel& channel : channels) {
        const auto [min, max] = channel.target.bounds();
        for (std::size_t component = 0; component < channel.target.componentCount(); ++component) {
            const std::size_t field = fieldOf(channel, motionKeys).value_or(0) + component;
            auto known = std::ranges::find(m_fields, field, [](const auto& entry) { return entry.first; });
            if (known == m_fields.end())
                known = m_fields.insert(known, {field, {}});
            known->second.push_back({channel.clips.front(), min, max, instance.placeInRing,
                                     static_cast<std::uint8_t>(lane), static_cast<std::uint8_t>(component)});
        }
    }
    return true;
}

[[gnu::flatten]] void KeyedColumns::read(std::span<const Lane> lanes, double time, Column& column)
{
    for (const Lane& keyed : lanes) {
        const CopyTime now{time, keyed.copy};
        if (!keyed.clip.hasBegun(now))
            continue;
        const double before = column[keyed.lane];
        const double value = Animate::combine(keyed.clip.mode(), before, keyed.clip.at(now, keyed.component));
        column[keyed.lane] = value == before ? value : std::min(std::max(value, keyed.min), keyed.max);
    }
}

} // namespace epicycle::batch
