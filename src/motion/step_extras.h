#pragma once

#include "motion/evaluator.h"

namespace epicycle {

// What the compiler works out for the steps that release, and those that follow a path.

/// The steps before it, and all that the instance depends on, must be ready.
Release::Flight flightOf(Evaluator& evaluator, InstanceIndex instance, std::size_t step);

/// Null if keys or `vary` can change the sizes of the instance's shape, so that it must be measured as it is
/// needed.
std::shared_ptr<const MeasuredContour> fixedLineOf(const Scene& scene, InstanceIndex instance);

} // namespace epicycle
