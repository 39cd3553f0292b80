#pragma once

#include "format/project_reader.h"

namespace epicycle {

/// A value from outside the file, as `--set` gives one.
struct Override {
    std::string address; ///< Such as "shield/look.fill".
    std::string value; ///< JSON, or bare text.
};

/// Splits "NODE/ADDRESS=VALUE" at the first = that follows a node's id and a /, or else at the first. None if
/// it has no =.
std::optional<Override> splitOverride(const Scene& scene, std::string_view text);

/// The scene with these values in place of the file's, in every animation. A wrong name or value is an error.
/// The only warnings are of values that keys or `vary` replace.
LoadResult withOverrides(const Scene& scene, std::span<const Override> overrides);

} // namespace epicycle
