#pragma once

#include "editing/edits/action_edits.h"
#include "ui/timeline/time_snapper.h"
#include "ui/timeline/timeline_model.h"

#include <QRectF>

namespace epicycle {

/// What the pointer does among the clips. Points have the time scale's x, and y from the top of the first
/// lane.
class ClipGestures : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    Q_PROPERTY(int cursor READ cursor NOTIFY changed)

public:
    ClipGestures(Workspace& workspace, const TimelineModel& model, const TimeScale& scale);

    /// The selection box, while one is dragged.
    QRectF box() const { return m_box; }
    int cursor() const { return m_cursor; }

    Q_INVOKABLE void hover(QPointF point);
    Q_INVOKABLE void press(QPointF point, int modifiers);
    Q_INVOKABLE void drag(QPointF point, int modifiers);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancel();

signals:
    void changed();

private:
    struct Hit {
        ActionRef action;
        std::optional<Edge> edge;
    };

    struct Drag {
        QPointF origin;
        std::optional<Hit> hit; ///< None for a selection box.
        Selection before;
        bool extends = false;
        bool hasMoved = false;
        std::vector<double> edges; ///< The times that may snap.
        std::vector<NodeId> laneOwners; ///< As at the press, since lanes come and go during a drag.
        std::optional<TimeSnapper> snapper;
    };

    std::optional<Hit> hitAt(QPointF point) const;
    void prepareClipDrag();
    void dragClips(QPointF point, Qt::KeyboardModifiers modifiers);
    void dragBox(QPointF point);

    Workspace& m_workspace;
    const TimelineModel& m_model;
    const TimeScale& m_scale;
    std::optional<Drag> m_drag;
    QRectF m_box;
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace epicycle
