#pragma once

#include <QImage>
#include <functional>

class QPainter;

namespace epicycle {

/// Calls `draw` with a painter on a transparent layer that covers `bounds`, then draws the layer with the
/// painter. `finish` may change its pixels first.
void paintInLayer(QPainter& painter, const QRectF& bounds, const std::function<void(QPainter&)>& draw,
                  const std::function<void(QImage&)>& finish = {});

/// Throws std::bad_alloc if there is no room for it.
QImage clearImage(QSize size);

} // namespace epicycle
