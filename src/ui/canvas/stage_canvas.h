#pragma once

#include "ui/canvas/render/overlay.h"
#include "ui/canvas/tools/gestures.h"

#include <QQuickItem>

namespace epicycle {

/// The canvas: shows the stage, zooms and pans it, and hands presses to gestures.
class StageCanvas : public QQuickItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)
    Q_PROPERTY(double zoom READ zoom NOTIFY viewChanged)
    Q_PROPERTY(bool fitsStage READ fitsStage NOTIFY viewChanged)
    Q_PROPERTY(QRectF stageRect READ stageRect NOTIFY viewChanged)
    Q_PROPERTY(QColor stageColor READ stageColor NOTIFY viewChanged)
    Q_PROPERTY(QString label READ label NOTIFY labelChanged)
    Q_PROPERTY(QPointF labelPosition READ labelPosition NOTIFY labelChanged)
    Q_PROPERTY(bool isReduced READ isReduced NOTIFY reducedChanged)

public:
    explicit StageCanvas(QQuickItem* parent = nullptr);

    double zoom() const { return transform().xAxis.x; }
    bool fitsStage() const { return !m_camera; }
    QRectF stageRect() const;
    QColor stageColor() const;

    /// Shown by the pointer: a drag's value, or the pivot that a click would pick.
    const QString& label() const { return m_feedback.label; }
    QPointF labelPosition() const { return m_pointerPosition; }

    /// Whether the frame was over its budget, and shows only part of the scene.
    bool isReduced() const { return m_isListReduced || m_isMeshReduced; }

    /// From the stage to the item.
    Affine transform() const;
    Handles handles();

    Q_INVOKABLE QPointF toStage(QPointF point) const;
    Q_INVOKABLE void fitStage();
    Q_INVOKABLE void fitSelection();
    Q_INVOKABLE void setZoom(double zoom) { zoomAt(boundingRect().center(), zoom / this->zoom()); }

signals:
    void viewChanged();
    void labelChanged();
    void reducedChanged();
    void contextMenuRequested();
    /// For the selected text, whose lower edge has its middle at this point.
    void typingRequested(QPointF under);

protected:
    void componentComplete() override;
    void geometryChange(const QRectF& now, const QRectF& before) override;
    void updatePolish() override;
    QSGNode* updatePaintNode(QSGNode* previous, UpdatePaintNodeData* data) override;
    bool event(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void hoverEnterEvent(QHoverEvent* event) override { hoverMoveEvent(event); }
    void hoverMoveEvent(QHoverEvent* event) override;
    void hoverLeaveEvent(QHoverEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { m_isDoubleClick = true; }
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseUngrabEvent() override { cancelGesture(); }

private:
    struct Camera {
        Vec2 centre; ///< On the stage.
        double zoom = 1;
    };

    void offerTyping();
    Camera camera() const;
    void setCamera(std::optional<Camera> camera);
    void zoomAt(QPointF point, double factor);
    void panBy(QPointF pixels);

    const SharedView& view();
    void invalidate();
    void redraw();
    void setReduced(bool& flag, bool isReduced);
    std::optional<Handle> handleAt(QPointF point);
    Pointer pointerOf(const QMouseEvent& event) const;
    void hover(QPointF point, Qt::KeyboardModifiers modifiers);
    void show(Gesture::Feedback feedback);
    void cancelGesture();

    Workspace* m_workspace = nullptr;
    std::optional<Camera> m_camera; ///< None while the stage is kept fitted.
    NodeId m_grabbedNode;
    int m_grabbedCopy = 0;
    SharedView m_view;

    Overlay m_overlay;
    DrawList m_drawList;
    SharedView m_drawnView; ///< Keeps the draw list's figures alive.
    bool m_isListReduced = false;
    bool m_isMeshReduced = false;

    std::unique_ptr<Gesture> m_gesture;
    Vec2 m_pressOnStage;
    bool m_isDragging = false;
    bool m_isDoubleClick = false;
    bool m_isPanning = false;
    QPointF m_pointerPosition;
    QString m_activeHandle;
    Gesture::Feedback m_feedback;
};

} // namespace epicycle
