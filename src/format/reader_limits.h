#pragma once

#include <cstddef>

// Limits on a project's text alone, which keep the memory for reading it in step with its size.
namespace epicycle::limits {

constexpr std::size_t bytesBetweenQuotes = std::size_t{8} << 20; ///< The parser copies these many times over.
constexpr std::size_t unknownKeys = 1'000'000;
constexpr std::size_t listedProblems = 1'000; ///< Errors, and as many warnings.

} // namespace epicycle::limits
