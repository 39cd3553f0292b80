#pragma once

#include "model/looks/look.h"
#include "model/math/contour.h"

namespace epicycle {

// The lines that shapes are made of, with y up. They need no Qt, so that a game can follow them too.

/// How many degrees of a circle one Bézier stands for.
constexpr double arcForDrawing = 45;
constexpr double arcForMeasuring = 11.25;

/// Whether the shape has a line to follow. Text, an image and no shape have none.
bool canBeFollowed(const Shape& shape);

/// That line. A closed shape's begins at the top and runs clockwise, and an arc's is its open middle line. It
/// reuses the contour's memory.
void traceLine(const Shape& shape, Contour& line, double longestArc);
Contour lineOf(const Shape& shape, double longestArc = arcForDrawing);

/// What is filled. Empty for a shape that cannot be followed.
std::vector<Contour> outlineContours(const Shape& shape);

shape::Path pathAlong(const Contour& contour);

} // namespace epicycle
