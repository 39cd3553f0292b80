#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace epicycle {

/// Where a problem is, as far as that is known.
struct Location {
    std::optional<std::size_t> nodeIndex; ///< In file order.
    std::string node; ///< Its id.
    std::optional<std::size_t> action; ///< In file order.
    std::string key; ///< With a dot for a key in a part, as in "look.radius", or a place in a list, from 1.
    std::size_t line = 0; ///< From 1; 0 when the project is not text.
    std::size_t column = 0;
    std::string nodeName; ///< As the editor shows it, if that should be told beside the id.
    std::optional<std::size_t>
        animation; ///< Among whose actions `action` counts, unless that is the open one.
};

enum class Severity : std::uint8_t { Warning, Error };

struct Problem {
    Severity severity = Severity::Error;
    std::string message;
    Location location;
    bool isJump = false; ///< The editor can mend it, by joining the action to the one before.

    /// One line in the form that compilers use: file:line:column: error: node "moon", "parent": cause.
    std::string text(std::string_view file) const;

    /// The same without the file, line and severity.
    std::string summary() const;
};

using Problems = std::vector<Problem>;

/// Null if there are only warnings.
const Problem* firstError(const Problems& problems);

} // namespace epicycle
