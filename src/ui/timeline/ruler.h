#pragma once

#include "ui/timeline/time_snapper.h"

#include <QQuickPaintedItem>

namespace epicycle {

/// The timeline's ruler, with the loop range along its top and the markers. Dragging it scrubs.
class Ruler : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(epicycle::TimeScale* timeScale MEMBER m_scale REQUIRED)

public:
    explicit Ruler(QQuickItem* parent = nullptr);

    void paint(QPainter* painter) override;

    /// The step between labels: a round number, at least `least`, that keeps frames and tics whole.
    static double labelStep(double least, Preferences::RulerUnit unit);

signals:
    void markerChosen(int index, const QString& name, double x);

protected:
    void componentComplete() override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
    enum class Target : std::uint8_t { Nothing, Playhead, RangeStart, RangeEnd, Marker, LoopStart };

    /// For a marker, it also sets m_marker.
    Target targetAt(QPointF point);
    /// Its rectangle, and as much of its name as shows.
    std::pair<QRectF, QString> flagOf(const Marker& marker) const;
    void paintTicks(QPainter& painter) const;
    void paintIntro(QPainter& painter) const;
    void paintMarkers(QPainter& painter) const;

    Workspace* m_workspace = nullptr;
    TimeScale* m_scale = nullptr;
    Target m_dragged = Target::Nothing;
    int m_marker = 0;
    double m_pressX = 0;
    std::optional<TimeSnapper> m_snapper;
};

} // namespace epicycle
