#pragma once

#include "export/raster/frame_renderer.h"
#include "ui/export/export_settings.h"

#include <QQuickPaintedItem>

namespace epicycle {

/// One frame of the export, from the renderer that exports it, shrunk if need be to fit the item.
class ExportPreview : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(epicycle::ExportSettings* settings MEMBER m_settings REQUIRED)
    Q_PROPERTY(double position MEMBER m_position NOTIFY positionChanged)
    Q_PROPERTY(QRectF pictureRect READ pictureRect NOTIFY pictureChanged)
    Q_PROPERTY(QString caption READ caption NOTIFY pictureChanged)

public:
    explicit ExportPreview(QQuickItem* parent = nullptr);

    QRectF pictureRect() const;
    const QString& caption() const { return m_caption; }

    void paint(QPainter* painter) override;

signals:
    void positionChanged();
    void pictureChanged();

protected:
    void componentComplete() override;
    void updatePolish() override;

private:
    ExportSettings* m_settings = nullptr;
    double m_position = 0; ///< From 0 at the export's first frame to 1 at its last.
    std::optional<FrameRenderer> m_renderer;
    QImage m_picture;
    QString m_caption;
};

} // namespace epicycle
