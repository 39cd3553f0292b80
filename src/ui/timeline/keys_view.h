#pragma once

#include "ui/timeline/timeline_model.h"

#include <QQuickPaintedItem>

namespace epicycle {

/// Lies over the lanes that are in view, and paints their keys, curves, waits and staggers.
class KeysView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(epicycle::TimelineModel* timeline MEMBER m_model REQUIRED)
    Q_PROPERTY(epicycle::TimeScale* timeScale MEMBER m_scale REQUIRED)
    Q_PROPERTY(double scrollY MEMBER m_scrollY NOTIFY scrolled)

public:
    using QQuickPaintedItem::QQuickPaintedItem;
    void paint(QPainter* painter) override;

signals:
    void scrolled();

protected:
    void componentComplete() override;

private:
    /// Cut to a little more than is in view, since a zoomed or endless clip reaches too far to be drawn.
    double xOf(double time) const { return std::clamp(m_scale->xOf(time), -50.0, width() + 50); }
    void paintLane(QPainter& painter, const TimelineModel::Lane& lane, double top) const;
    void paintStagger(QPainter& painter, const Timing& timing, NodeIndex node, double top,
                      QColor color) const;
    void paintRepeats(QPainter& painter, const KeyRow& row) const;
    void paintLine(QPainter& painter, const KeyRow& row) const;
    void paintCurve(QPainter& painter, const KeyRow& row) const;
    void paintKeys(QPainter& painter, const KeyRow& row) const;

    Workspace* m_workspace = nullptr;
    TimelineModel* m_model = nullptr;
    TimeScale* m_scale = nullptr;
    double m_scrollY = 0;
};

} // namespace epicycle
