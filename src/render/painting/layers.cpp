#include "render/painting/layers.h"

#include <QPainter>

namespace epicycle {

QImage clearImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        throw std::bad_alloc();
    image.fill(Qt::transparent);
    return image;
}

void paintInLayer(QPainter& painter, const QRectF& bounds, const std::function<void(QPainter&)>& draw,
                  const std::function<void(QImage&)>& finish)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF device(0, 0, painter.device()->width(), painter.device()->height());
    const QRect box = toDevice.mapRect(bounds).intersected(device).toAlignedRect();
    if (box.isEmpty())
        return;
    QImage layer = clearImage(box.size());
    QPainter layerPainter(&layer);
    layerPainter.setRenderHint(QPainter::Antialiasing);
    layerPainter.setTransform(toDevice * QTransform::fromTranslate(-box.x(), -box.y()));
    draw(layerPainter);
    layerPainter.end();
    if (finish)
        finish(layer);
    painter.save();
    painter.setTransform(toDevice.inverted(), true);
    painter.drawImage(box.topLeft(), layer);
    painter.restore();
}

} // namespace epicycle
