#pragma once

#include "render/draw_list.h"

class QQuickWindow;
class QSGNode;

namespace epicycle {

/// Shows a draw list in the scene graph, reusing the node from last time if there is one. It uses batched
/// geometry, or QPainter on the software back end, where geometry nodes stay blank.
QSGNode* updateDrawListNode(QSGNode* previous, QQuickWindow& window, const DrawList& list,
                            const QRectF& viewport);

} // namespace epicycle
