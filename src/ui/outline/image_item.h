#pragma once

#include <QImage>
#include <QPainter>
#include <QQuickPaintedItem>

namespace epicycle {

/// Shows a QImage in its middle, as large as fits.
class ImageItem : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(QVariant image MEMBER m_image NOTIFY imageChanged)

public:
    explicit ImageItem(QQuickItem* parent = nullptr)
        : QQuickPaintedItem(parent)
    {
        connect(this, &ImageItem::imageChanged, this, [this] { update(); });
    }

    void paint(QPainter* painter) override
    {
        const auto image = m_image.value<QImage>();
        QRectF box({}, QSizeF(image.size()).scaled(size(), Qt::KeepAspectRatio));
        box.moveCenter(boundingRect().center());
        painter->setRenderHint(QPainter::SmoothPixmapTransform);
        painter->drawImage(box, image);
    }

signals:
    void imageChanged();

private:
    QVariant m_image; ///< QML has no type for a QImage.
};

} // namespace epicycle
