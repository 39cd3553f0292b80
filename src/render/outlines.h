#pragma once

#include "model/looks/look.h"

#include <QPainterPath>

namespace epicycle {

/// A shape's outline about its origin, with y down as Qt has it. Empty for an image and for no shape. For a
/// stroke, letters that join become one, unless tracking moves them.
QPainterPath outlineOf(const Shape& shape, bool isStroked = false);

/// From the fill to the edge's colour: through the outline's middle, and just long enough to reach its box's
/// corners.
QLineF gradientLineOf(const QPainterPath& outline, double degrees);
double gradientRadiusOf(const QPainterPath& outline);

std::vector<Contour> contoursOf(const QPainterPath& path);

/// What is left of an outline once it is trimmed and dashed.
QPainterPath strokedPartOf(const QPainterPath& outline, const StrokePattern& pattern);

} // namespace epicycle
