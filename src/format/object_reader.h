#pragma once

#include "format/source_positions.h"
#include "format/value_text.h"

namespace epicycle {

/// Reads one JSON object into a value by its property descriptions, and reports what does not fit.
class ObjectReader {
public:
    ObjectReader(const Json& json, Location location, Findings& findings, int version);

    /// Of the file. What is newer is unknown to it.
    int version() const { return m_version; }

    /// A reader for an object inside this one.
    ObjectReader part(const Json& json, std::string_view key = {}) const;

    /// A member that is not a described property. Null if it is absent or, with an error, of another type.
    const Json* take(std::string_view key, Json::Type type, bool required = false);

    /// The same for a required number, which may be in quotes.
    std::optional<double> takeNumber(std::string_view key);

    /// The same for a value of any kind, whose range is checked too.
    std::optional<Value> takeValue(const PropertyInfo& info, Kind kind);

    /// Whether the file's version has the key. If not, it is an unknown key whose warning says what it needs.
    bool knows(const PropertyInfo& info)
    {
        if (info.version > m_version)
            m_newerKeys.push_back(&info);
        return info.version <= m_version;
    }

    /// The members that nothing has taken, each with a warning.
    UnknownKeys leftOver();

    /// Reads the described properties, and keeps all that is left over as unknown keys.
    template <class Owner>
    Owner read(Owner owner)
    {
        for (const Property<Owner>& property : owner.properties()) {
            if (const auto value =
                    knows(property.info) ? takeValue(property.info, property.kind) : std::nullopt)
                property.set(owner, *value);
        }
        owner.unknown = leftOver();
        return owner;
    }

    /// Reports an error in a member, and returns false.
    bool fail(const Json& member, std::string message);

private:
    const Json* claim(std::string_view key, bool required);
    std::optional<Value> takeKeys(const Json& list);
    void report(Severity severity, std::string_view key, std::size_t offset, std::string message);
    void warnOfUnknown(const Json& member, std::string_view keyPrefix,
                       std::span<const std::string_view> known);

    const Json& m_json;
    Location m_location;
    Findings& m_findings;
    int m_version;
    std::vector<std::string_view> m_knownKeys;
    std::vector<const PropertyInfo*> m_newerKeys;
};

} // namespace epicycle
