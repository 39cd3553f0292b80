#pragma once

#include "editing/actions/action_handle.h"
#include "ui/canvas/tools/snapping.h"

#include <QColor>

namespace epicycle {

/// Something on the canvas that can be dragged to make an edit.
struct Handle {
    using Style = HandleStyle;

    /// Makes the whole edit for where the pointer is now, and returns a label for it.
    using Drag = std::function<QString(Draft&, const Pointer&)>;

    QString key;
    QString name; ///< Of the undo step.
    QString hint;
    Style style = Style::Dot;
    QColor color;
    Vec2 anchor; ///< What it stands for, on the canvas.
    Drag drag;
    Vec2 position = anchor; ///< Where it is drawn: at the end of a stalk, if the anchor is covered.
    std::function<void()> click; ///< Empty if a click only selects what is under it.
    Vec2 outward{1, 0}; ///< From the pivot, on the canvas.
};

/// A thin line on the canvas that explains the handles.
struct Guide {
    std::vector<Vec2> points;
    QColor color;
    double width = 1;
    bool isDashed = false;
};

struct Handles {
    std::vector<Handle> handles;
    std::vector<Guide> guides;

    static constexpr double reach = 8;

    static bool overlap(Vec2 a, Vec2 b) { return length(a - b) < 2 * reach; }
    bool isTaken(Vec2 point) const
    {
        return std::ranges::any_of(handles,
                                   [point](const Handle& handle) { return overlap(handle.position, point); });
    }
};

using SharedView = std::shared_ptr<const StageView>;

/// The box round the selection, with handles that scale and turn it.
void addTransformHandles(const SharedView& view, Handles& result);

/// The pivot, path and handles of the action in focus.
void addActionHandles(const SharedView& view, Handles& result);
/// The count, the arc and the ramps of a ring that is selected alone. False if there is no such ring.
bool addCopyHandles(const SharedView& view, Handles& result);
/// The points of a path that is selected alone.
void addPathHandles(const SharedView& view, Handles& result);

} // namespace epicycle
