#pragma once

#include "model/properties/property.h"

// The keys since version 1 that are not described properties. In an older file they are unknown keys, and the
// writer must not bring them to life.
namespace epicycle {

constexpr PropertyInfo routeInfo{.key = "route", .version = 2};
constexpr PropertyInfo varyInfo{.key = "vary", .version = 2};
constexpr PropertyInfo animationInfo{.key = "animation", .version = 2};
constexpr PropertyInfo animationsInfo{.key = "animations", .version = 2};

} // namespace epicycle
