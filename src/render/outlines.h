#pragma once

#include "model/looks/look.h"

#include <QPainterPath>

namespace epicycle {

/// A shape's outline about its origin, with y down as Qt has it. Empty for an image and for no shape.
QPainterPath outlineOf(const Shape& shape);

} // namespace epicycle
