#pragma once

#include "model/problem.h"

#include <functional>
#include <variant>

namespace epicycle {

/// A JSON value that remembers where it was in the text, and keeps its keys in order, repeated ones included.
struct Json {
    enum class Type : std::uint8_t { Null, Flag, Number, Text, Array, Object };

    Type type = Type::Null;
    bool flag = false;
    double number = 0;
    std::string text; ///< For a number too, when a double might not hold all that was written.
    std::vector<Json> items; ///< An array's elements, or an object's members.
    std::string key; ///< When it is a member.
    std::size_t offset = 0; ///< Of its key if it has one, in bytes.

    /// The first member with this key, in any letter case.
    const Json* find(std::string_view wanted) const;

    /// On one line, as the project file writes it.
    std::string dump() const;
};

/// A string as JSON writes it.
std::string jsonString(std::string_view text);

struct JsonFault {
    std::string message;
    std::size_t offset = 0;
};

/// Handed each element of the top object's "nodes" as it is read. Returning false stops the reading.
using NodeSink = std::function<bool(const Json& node)>;

/// Reads JSON within the limits on nesting and size. The nodes go to the sink and are left out of the result,
/// so that a large file is never in memory twice.
std::variant<Json, JsonFault> parseJson(std::string_view text, const NodeSink& sink);

/// A member of the top object, for which it reads no further than it must. None if the text is faulty first.
std::optional<Json> findTopMember(std::string_view text, std::string_view key);

} // namespace epicycle
