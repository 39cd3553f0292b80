#include "format/object_reader.h"

#include "model/text.h"

#include <algorithm>
#include <unordered_set>

namespace epicycle {
namespace {

std::string_view nameOf(Json::Type type)
{
    constexpr auto names = std::to_array<std::string_view>(
        {"null", "true or false", "a number", "text in quotes", "a list in [ ]", "an object in { }"});
    return names.at(static_cast<std::size_t>(type));
}

std::string expectation(Json::Type type, const Json& found)
{
    return "expected " + std::string(nameOf(type)) + ", not " + describeJson(found);
}

} // namespace

ObjectReader::ObjectReader(const Json& json, Location location, Findings& findings, int version)
    : m_json(json)
    , m_location(std::move(location))
    , m_findings(findings)
    , m_version(version)
{
    if (json.type != Json::Type::Object)
        report(Severity::Error, {}, json.offset, expectation(Json::Type::Object, json));
}

ObjectReader ObjectReader::part(const Json& json, std::string_view key) const
{
    Location location = m_location;
    location.key = key.empty() ? json.key : key;
    return {json, std::move(location), m_findings, m_version};
}

const Json* ObjectReader::take(std::string_view key, Json::Type type, bool required)
{
    const Json* member = claim(key, required);
    return member && (member->type == type || fail(*member, expectation(type, *member))) ? member : nullptr;
}

std::optional<double> ObjectReader::takeNumber(std::string_view key)
{
    const auto value = takeValue({.key = key, .required = true}, Kind::Number);
    return value ? std::optional(std::get<double>(*value)) : std::nullopt;
}

bool ObjectReader::fail(const Json& member, std::string message)
{
    report(Severity::Error, member.key, member.offset, std::move(message));
    return false;
}

const Json* ObjectReader::claim(std::string_view key, bool required)
{
    m_knownKeys.push_back(key);
    const Json* member = m_json.find(key);
    if (!member && required && m_json.type == Json::Type::Object)
        report(Severity::Error, {}, m_json.offset, "the key " + inQuotes(key) + " is missing");
    return member;
}

std::optional<Value> ObjectReader::takeValue(const PropertyInfo& info, Kind kind)
{
    const Json* member = claim(info.key, info.required);
    if (!member)
        return std::nullopt;
    if (kind == Kind::Keys && member->type == Json::Type::Array)
        return takeKeys(*member);
    auto read = readValue(*member, info, kind);
    auto* value = std::get_if<Value>(&read);
    if (auto why = value ? validationError(info, kind, *value) : std::get<Misread>(read).message) {
        fail(*member, std::move(*why));
        return std::nullopt;
    }
    if (const int needed = versionOf(info, *value); kind == Kind::Choice && needed > m_version) {
        fail(*member, inQuotes(member->text) + ' ' + needsVersion(needed));
        return std::nullopt;
    }
    if (const auto* ease = std::get_if<Ease>(value); ease && !ease->unknown.empty()) {
        for (const Json& inner : member->items) {
            if (!isAmong(inner.key, easeKeys))
                warnOfUnknown(inner, member->key + '.', easeKeys);
        }
    }
    return std::move(*value);
}

std::optional<Value> ObjectReader::takeKeys(const Json& list)
{
    Keys keys;
    keys.reserve(list.items.size());
    for (const Json& item : list.items) {
        const auto place = [&] { return list.key + '.' + std::to_string(keys.size() + 1); };
        auto key = readKey(item);
        if (auto* misread = std::get_if<Misread>(&key)) {
            report(Severity::Error, place(), item.offset, std::move(misread->message));
            return std::nullopt;
        }
        for (const Json& inner :
             std::get<Key>(key).ease.unknown.empty() ? std::span<const Json>() : item.items.back().items) {
            if (!isAmong(inner.key, easeKeys))
                warnOfUnknown(inner, place() + '.', easeKeys);
        }
        keys.push_back(std::get<Key>(std::move(key)));
    }
    return keys;
}

UnknownKeys ObjectReader::leftOver()
{
    UnknownKeys unknown;
    if (m_json.type != Json::Type::Object)
        return unknown;
    std::unordered_set<std::string_view> seen;
    for (const Json& member : m_json.items) {
        if (m_findings.isFullOfErrors())
            break;
        const bool isKnown = isAmong(member.key, m_knownKeys);
        if (isKnown ? m_json.find(member.key) != &member : !seen.insert(member.key).second) {
            fail(member, "this key is given twice");
        } else if (!isKnown) {
            warnOfUnknown(member, {}, m_knownKeys);
            unknown.push_back({member.key, member.dump()});
        }
    }
    return unknown;
}

void ObjectReader::warnOfUnknown(const Json& member, std::string_view keyPrefix,
                                 std::span<const std::string_view> known)
{
    m_findings.countUnknownKey(member.offset);
    if (m_findings.isFullOfWarnings())
        return;
    const auto newer = std::ranges::find_if(
        m_newerKeys, [&member](const PropertyInfo* info) { return isSameWord(info->key, member.key); });
    report(Severity::Warning, std::string(keyPrefix) + member.key, member.offset,
           newer != m_newerKeys.end() && keyPrefix.empty()
               ? "this key has no effect, since it " + needsVersion((*newer)->version)
               : "this key is not known here, and has no effect" + suggestion(member.key, known));
}

void ObjectReader::report(Severity severity, std::string_view key, std::size_t offset, std::string message)
{
    Location location = m_location;
    location.key += location.key.empty() || key.empty() ? "" : ".";
    location.key += clipped(key);
    m_findings.add({severity, std::move(message), std::move(location)}, offset);
}

} // namespace epicycle
