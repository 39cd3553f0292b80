#include "render/picture.h"

#include "model/project_limits.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>

namespace epicycle {

Picture::Picture(const QString& file)
{
    if (!QFileInfo(file).isFile()) {
        m_fault = tr("the file is missing");
        return;
    }
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    if (file.endsWith(".svg", Qt::CaseInsensitive))
        m_vector = std::make_shared<QSvgRenderer>(file);
    m_size = m_vector ? m_vector->defaultSize() : reader.size();
    if (std::max(m_size.width(), m_size.height()) > limits::pictureSide) {
        m_fault = tr("a side is longer than the limit of %1 px").arg(limits::pictureSide);
    } else if (m_vector) {
        if (!m_vector->isValid() || m_size.isEmpty())
            m_fault = tr("it is not a valid SVG file");
    } else {
        m_pixels = reader.read().convertToFormat(QImage::Format_ARGB32_Premultiplied);
        m_pixels.setDevicePixelRatio(1);
        m_size = m_pixels.size();
        if (m_pixels.isNull())
            m_fault = tr("it cannot be read as an image (%1)").arg(reader.errorString());
    }
}

void Picture::paint(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth) const
{
    painter.save();
    if (m_vector) {
        painter.setClipRect(target, Qt::IntersectClip);
        m_vector->render(&painter, QRectF(target.topLeft() - source.topLeft(), m_size));
    } else {
        const QTransform toDevice = painter.deviceTransform();
        double scale =
            std::max(std::hypot(toDevice.m11(), toDevice.m12()), std::hypot(toDevice.m21(), toDevice.m22()));
        QImage image = m_pixels;
        for (qsizetype level = 0; smooth && scale <= 0.5 && std::min(image.width(), image.height()) > 1;
             ++level) {
            if (level == m_halvings.size())
                m_halvings.append(
                    image.scaled(image.size() / 2, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
            image = m_halvings[level];
            scale *= 2;
        }
        const auto shrink =
            QTransform::fromScale(image.width() / m_size.width(), image.height() / m_size.height());
        // Antialiasing makes drawing images several times slower, and only a turned image's edges need it.
        painter.setRenderHint(QPainter::Antialiasing, toDevice.isRotating());
        painter.setRenderHint(QPainter::SmoothPixmapTransform, smooth);
        painter.drawImage(target, image, shrink.mapRect(source));
    }
    painter.restore();
}

} // namespace epicycle
