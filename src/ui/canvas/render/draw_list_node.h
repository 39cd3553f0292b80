#pragma once

#include "render/frame_budget.h"

class QQuickWindow;
class QSGNode;

namespace epicycle {

/// What a frame may cost on the window's back end.
const FrameBudget& sceneGraphBudget(const QQuickWindow& window);

struct DrawListNode {
    QSGNode* node = nullptr;
    bool isComplete = true; ///< False if there were too many different figures to draw them all.
    bool wantsAnotherFrame = false; ///< The next will draw more of them.
};

/// Shows a draw list in the scene graph, reusing the node from last time if there is one. It uses batched
/// geometry, or QPainter on the software back end, where geometry nodes stay blank.
DrawListNode updateDrawListNode(QSGNode* previous, QQuickWindow& window, const DrawList& list,
                                const QRectF& viewport);

} // namespace epicycle
