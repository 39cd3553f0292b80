#pragma once

#include <cstddef>

namespace epicycle::testing {

/// How often this thread has called operator new.
std::size_t allocationsSoFar();

} // namespace epicycle::testing
