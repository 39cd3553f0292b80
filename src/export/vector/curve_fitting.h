#pragma once

#include "model/math/geometry.h"

#include <QPainterPath>

#include <span>

namespace epicycle {

/// Few lines and Bézier curves that stay within the tolerance of a polyline of two or more distinct points.
QPainterPath fitCurves(std::span<const Vec2> points, double tolerance);

} // namespace epicycle
