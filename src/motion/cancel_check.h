#pragma once

#include <functional>

namespace epicycle {

/// Long work calls this often, perhaps on several threads. It throws to end the work.
using CancelCheck = std::function<void()>;

inline void neverCancelled() {}

} // namespace epicycle
