#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>

namespace epicycle {

/// Shows a QImage in its middle, as large as fits.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QImage image MEMBER m_image NOTIFY imageChanged)

public:
    explicit ImageItem(QQuickItem* parent = nullptr)
        : QQuickPaintedItem(parent)
    {
        connect(this, &ImageItem::imageChanged, this, [this] { update(); });
    }

    void paint(QPainter* painter) override
    {
        QRectF box({}, QSizeF(m_image.size()).scaled(size(), Qt::KeepAspectRatio));
        box.moveCenter(boundingRect().center());
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(box, m_image);
    }

signals:
    void imageChanged();

private:
    QImage m_image;
};

} // namespace epicycle
