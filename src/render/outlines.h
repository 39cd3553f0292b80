#pragma once

#include "model/looks/look.h"

#include <QPainterPath>

namespace epicycle {

/// A shape's outline about its origin, with y down as Qt has it. Empty for an image and for no shape.
QPainterPath outlineOf(const Shape& shape);

std::vector<Contour> contoursOf(const QPainterPath& path);

/// What is left of an outline once it is trimmed and dashed.
QPainterPath strokedPartOf(const QPainterPath& outline, const StrokePattern& pattern);

} // namespace epicycle
