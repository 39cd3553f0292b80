#pragma once

#include "motion/scene.h"

#include <QString>

namespace epicycle {

/// Shows what a command does, by making its real edit on a hub and an arrow. The command is "action:",
/// "emit:", "copies:" or "preset:" and a key, or "swing" or "releaseOneByOne". Null for any other.
SharedScene demoOf(const QString& command);

} // namespace epicycle
