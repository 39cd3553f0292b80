#pragma once

#include "editing/edits/action_edits.h"
#include "ui/timeline/key_drag.h"
#include "ui/timeline/time_snapper.h"
#include "ui/timeline/timeline_model.h"

#include <QRectF>

namespace epicycle {

/// What the pointer does among the clips and keys. Points have the time scale's x, and y from the top of the
/// first lane.
class ClipGestures : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(QRectF box READ box NOTIFY changed)
    Q_PROPERTY(int cursor READ cursor NOTIFY changed)
    Q_PROPERTY(QString tip MEMBER m_tip NOTIFY changed)

public:
    ClipGestures(Workspace& workspace, TimelineModel& model, const TimeScale& scale);

    /// The selection box, while one is dragged.
    QRectF box() const { return m_box; }
    int cursor() const { return m_cursor; }

    Q_INVOKABLE void hover(QPointF point);
    Q_INVOKABLE void press(QPointF point, int modifiers);
    Q_INVOKABLE void drag(QPointF point, int modifiers);
    Q_INVOKABLE void release();
    Q_INVOKABLE void cancel();
    /// Adds a key, goes to one, or asks for a clip's name.
    Q_INVOKABLE void doubleClick(QPointF point, int modifiers);

signals:
    void changed();
    void renameRequested();

private:
    struct Hit {
        ActionRef action;
        std::optional<Edge> edge;
    };

    struct Drag {
        QPointF origin;
        std::optional<Hit> hit; ///< Neither this nor the next for a selection box.
        std::optional<KeyHit> keyHit;
        Selection before;
        bool extends = false;
        bool hasMoved = false;
        std::vector<double> edges; ///< The times that may snap.
        std::vector<NodeId> laneOwners; ///< As at the press, since lanes come and go during a drag.
        std::optional<TimeSnapper> snapper;
        std::optional<KeyDrag> keyDrag;
    };

    std::optional<Hit> hitAt(QPointF point) const;
    /// Selects what was pressed, or if it was selected and the press extends the selection, takes it out.
    void selectPressed();
    void prepareClipDrag();
    void dragClips(QPointF point, Qt::KeyboardModifiers modifiers);
    void dragBox(QPointF point);

    Workspace& m_workspace;
    TimelineModel& m_model;
    const TimeScale& m_scale;
    std::optional<Drag> m_drag;
    QRectF m_box;
    QString m_tip; ///< The caption of a clip that is too short to show it.
    Qt::CursorShape m_cursor = Qt::ArrowCursor;
};

} // namespace epicycle
