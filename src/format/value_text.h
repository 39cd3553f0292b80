#pragma once

#include "format/json.h"
#include "model/properties/property.h"

// How each kind of value is spelt in the file.
namespace epicycle {

struct Misread {
    std::string message;
};

/// Checks the value's form, not its range. A number may be in quotes, and a word of the format's in any
/// letter case. An ease's unknown keys come back in the ease.
std::variant<Value, Misread> readValue(const Json& json, const PropertyInfo& info, Kind kind);

/// One of an `animate`'s keys. Its value may be of any kind that a key can have.
std::variant<Key, Misread> readKey(const Json& json);

std::string writeValue(const Value& value);

/// Such as `the text "ten"`, for a message about what was expected instead.
std::string describeJson(const Json& json);

/// Such as `; did you mean "radius"?`.
std::string suggestion(std::string_view word, std::span<const std::string_view> known);

/// The end of a message about what the file's version lacks.
std::string needsVersion(int version);

/// Whether the word is one of these, in any letter case.
bool isAmong(std::string_view word, std::span<const std::string_view> known);

constexpr auto easeKeys = std::to_array<std::string_view>({"name", "rate", "period"});

} // namespace epicycle
