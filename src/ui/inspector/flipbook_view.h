#pragma once

#include "ui/shell/workspace.h"

#include <QQuickPaintedItem>

namespace epicycle {

/// The selected image's frames, with its cut drawn on them. It also makes the clips that play some of them,
/// and sets the anchor.
class FlipbookView : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::Workspace* workspace MEMBER m_workspace REQUIRED)
    /// 0 unless one image is selected.
    Q_PROPERTY(int frameCount READ frameCount NOTIFY changed)
    Q_PROPERTY(QStringList tags READ tags NOTIFY changed)
    Q_PROPERTY(int first MEMBER m_first NOTIFY rangeChanged)
    Q_PROPERTY(int last MEMBER m_last NOTIFY rangeChanged)

public:
    int frameCount() const { return m_figure ? m_figure->frameCount() : 0; }
    QStringList tags() const;

    /// The frame that is nearest to a point.
    Q_INVOKABLE int frameAt(QPointF point) const;
    /// Of an image with one frame. It snaps to the middle and the edges.
    Q_INVOKABLE void setAnchorAt(QPointF point);
    /// From `first` to `last`, which may be backwards.
    Q_INVOKABLE void playRange();
    Q_INVOKABLE void playTag(int index);
    Q_INVOKABLE QVariantList tagEntries() const;

    void paint(QPainter* painter) override;

signals:
    void changed();
    void rangeChanged();

protected:
    void componentComplete() override;

private:
    void refresh();
    /// Frames that a file has of its own are shown in a grid that fits.
    int columns() const;
    QRectF cellAt(int frame) const;
    void play(std::span<const int> frames, const QString& name);

    Workspace* m_workspace = nullptr;
    SharedFigure m_figure;
    Vec2 m_anchor;
    int m_first = 0;
    int m_last = 0;
};

} // namespace epicycle
