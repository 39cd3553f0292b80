#pragma once

#include "motion/scene.h"

namespace epicycle {

/// The latest. A project is saved in the lowest that holds it.
constexpr int formatVersion = 2;

struct LoadResult {
    SharedScene scene; ///< Null when there is an error.
    Problems problems; ///< In the order of the text.
};

/// Reads, checks and compiles a project in UTF-8.
LoadResult readProject(std::string_view text);

/// The part of that which follows the reading. It gives the problems of every animation, and null after an
/// error.
SharedScene checkAndCompile(const Project& project, Problems& problems);

/// The error for a file that passes limits::fileBytes, for whoever can tell before reading it.
Problem fileTooLarge();
Problem fileUnreadable(const std::string& cause);

} // namespace epicycle
