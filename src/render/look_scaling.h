#pragma once

#include "model/looks/look.h"

namespace epicycle {

/// That of its most opaque colour.
double opacityOf(const Look& look);

/// All of a look that its figures depend on.
Look withoutColors(const Look& look);

/// For two looks of one type: the scale at which the figures of the first are those of the second, if there
/// is one. It disregards an image's anchor.
std::optional<double> scaleBetween(const Look& own, const Look& other);

} // namespace epicycle
