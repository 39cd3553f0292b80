#pragma once

#include "model/properties/property.h"

#include <algorithm>
#include <array>
#include <type_traits>

namespace epicycle {

/// Binds the members of one part of an Owner to their descriptions. `Reach` leads from the owner to the part,
/// and `blank` supplies the defaults, so that a default is written only as a member's initialiser.
template <class Owner, class Reach = std::identity>
class Describer {
public:
    Describer(Properties<Owner>& properties, Owner blank, Reach reach = {})
        : m_properties(properties)
        , m_blank(std::move(blank))
        , m_reach(reach)
    {
    }

    /// A describer for another part of the same owner.
    template <class PartReach>
    Describer<Owner, PartReach> part(PartReach reach) const
    {
        return {m_properties, m_blank, reach};
    }

    template <class Part, class Member>
    void add(Member Part::* member, const PropertyInfo& info,
             std::type_identity_t<bool (*)(const Part&)> matters = nullptr)
    {
        const auto get = [reach = m_reach, member, choices = info.choices](const Owner& owner) {
            return toValue(reach(owner).*member, choices);
        };
        m_properties.push_back({
            .info = info,
            .kind = info.kind.value_or(kindOf<Member>()),
            .initial = get(m_blank),
            .get = get,
            .set =
                [reach = m_reach, member, choices = info.choices](Owner& owner, const Value& value) {
                    reach(owner).*member = fromValue<Member>(value, choices);
                },
            .matters = [reach = m_reach,
                        matters](const Owner& owner) { return !matters || matters(reach(owner)); },
        });
    }

    /// For the property that was added last, where that depends on another part of the owner.
    void mattersOnlyIf(bool (*matters)(const Owner&)) { m_properties.back().matters = matters; }

private:
    template <class Member>
    static constexpr Kind kindOf()
    {
        if constexpr (std::is_enum_v<Member>)
            return Kind::Choice;
        constexpr auto kinds = std::to_array<std::pair<bool, Kind>>({
            {std::is_same_v<Member, bool>, Kind::Flag},
            {std::is_same_v<Member, int>, Kind::Integer},
            {std::is_same_v<Member, Vec2>, Kind::Vector},
            {std::is_same_v<Member, Color>, Kind::Color},
            {std::is_same_v<Member, Pivot>, Kind::Pivot},
            {std::is_same_v<Member, Ease>, Kind::Ease},
            {std::is_same_v<Member, Speed>, Kind::Speed},
            {std::is_same_v<Member, Keys>, Kind::Keys},
            {std::is_same_v<Member, Anchors>, Kind::Points},
            {std::is_same_v<Member, std::string>, Kind::Text},
        });
        for (const auto& [matches, kind] : kinds) {
            if (matches)
                return kind;
        }
        return Kind::Number;
    }

    template <class Member>
    static Value toValue(const Member& member, [[maybe_unused]] std::span<const Choice> choices)
    {
        if constexpr (std::is_enum_v<Member>)
            return std::string(choices[static_cast<std::size_t>(member)].key);
        else if constexpr (std::is_same_v<Member, int>)
            return static_cast<double>(member);
        else if constexpr (std::is_same_v<Member, std::optional<double>>)
            return member ? Value(*member) : Value();
        else if constexpr (std::is_same_v<Member, Pivot>)
            return std::visit([](const auto& pivot) { return Value(pivot); }, member);
        else
            return member;
    }

    template <class Member>
    static Member fromValue(const Value& value, [[maybe_unused]] std::span<const Choice> choices)
    {
        if constexpr (std::is_enum_v<Member>)
            return static_cast<Member>(std::ranges::find(choices, std::get<std::string>(value), &Choice::key)
                                       - choices.begin());
        else if constexpr (std::is_same_v<Member, int>)
            return static_cast<int>(std::get<double>(value));
        else if constexpr (std::is_same_v<Member, std::optional<double>>)
            return std::holds_alternative<double>(value) ? Member(std::get<double>(value)) : std::nullopt;
        else if constexpr (std::is_same_v<Member, Pivot>)
            return std::holds_alternative<Vec2>(value) ? Pivot(std::get<Vec2>(value))
                                                       : std::get<NodeId>(value);
        else
            return std::get<Member>(value);
    }

    Properties<Owner>& m_properties;
    Owner m_blank;
    Reach m_reach;
};

/// The properties that `addFields` adds to the Describer that it is given.
template <class Owner>
Properties<Owner> describe(const auto& addFields, Owner blank = {})
{
    Properties<Owner> properties;
    Describer<Owner> fields(properties, std::move(blank));
    addFields(fields);
    return properties;
}

/// For an Owner whose first member is this variant: one with each of its types, in order.
template <class Owner, class... Types>
std::vector<Owner> oneOfEachType(std::type_identity<std::variant<Types...>> /*variant*/)
{
    return {Owner{Types{}}...};
}

} // namespace epicycle
