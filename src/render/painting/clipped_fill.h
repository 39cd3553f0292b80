#pragma once

#include "motion/cancel_check.h"

#include <QPainter>

// QPainter can take minutes over a path that reaches far outside the picture, so such a path is cut first.
namespace epicycle {

/// Whether something with these bounds, under the painter's transform, is large enough to need that.
bool needsClipping(const QPainter& painter, const QRectF& bounds);

/// The same as QPainter::fillPath, in a time that does not depend on the path's size.
void fillClipped(QPainter& painter, const QPainterPath& path, const QBrush& brush);

/// The same, a few rows at a time, for a path with so many long edges that it takes seconds.
void fillInBands(QPainter& painter, const QPainterPath& path, const QBrush& brush,
                 const CancelCheck& checkCancelled);

} // namespace epicycle
