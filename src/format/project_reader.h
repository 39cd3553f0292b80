#pragma once

#include "motion/scene.h"

#include <filesystem>

namespace epicycle {

constexpr int formatVersion = 1;

struct LoadResult {
    SharedScene scene; ///< Null when there is an error.
    Problems problems; ///< In the order of the text.
};

/// Reads, checks and compiles a project.
LoadResult readProject(std::string_view text);
LoadResult loadProject(const std::filesystem::path& file);

} // namespace epicycle
