#include "render/picture.h"

#include "model/project_limits.h"

#include <QFileInfo>
#include <QImageReader>
#include <QPainter>
#include <QSvgRenderer>

#include <cmath>
#include <mutex>
#include <span>

namespace epicycle {
namespace {

// A file of a few kilobytes can unpack to gigabytes, so sizes are checked before anything is decoded.
constexpr int largestSquare = 8192;
constexpr int mostPixels = largestSquare * largestSquare;
constexpr int mostVectorMegabytes = 16;
constexpr int bytesInDeepPixel = 8; // With 16 bits to a channel.

} // namespace

Picture::Picture(const QString& file, qint64 pixelsInOthers)
{
    if (!QFileInfo(file).isFile())
        m_fault = tr("the file is missing");
    else if (file.endsWith(".svg", Qt::CaseInsensitive))
        readVector(file);
    else
        readPixels(file, pixelsInOthers);
}

void Picture::readVector(const QString& file)
{
    if (QFileInfo(file).size() > mostVectorMegabytes << 20)
        return refuse(tr("it is larger than the limit of %1 MB for SVG").arg(mostVectorMegabytes));
    m_vector = std::make_shared<QSvgRenderer>(file);
    m_size = m_vector->defaultSize();
    if (fitsLimits() && (!m_vector->isValid() || m_size.isEmpty()))
        m_fault = tr("it is not a valid SVG file");
}

void Picture::readPixels(const QString& file, qint64 pixelsInOthers)
{
    // Qt's own limit is lower than ours, differs between versions, and gives no cause.
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit, (mostPixels >> 20) * bytesInDeepPixel);

    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    m_size = reader.size();
    if (!fitsLimits(pixelsInOthers))
        return;
    QImage pixels = reader.read();
    m_size = pixels.size(); // Not every format tells it beforehand.
    if (pixels.isNull()) {
        m_fault = tr("it cannot be read as an image (%1)").arg(reader.errorString());
    } else if (fitsLimits(pixelsInOthers)) {
        m_pixels = std::move(pixels).convertToFormat(QImage::Format_ARGB32_Premultiplied);
        m_pixels.setDevicePixelRatio(1);
    }
}

bool Picture::fitsLimits(qint64 pixelsInOthers)
{
    if (std::max(m_size.width(), m_size.height()) > limits::pictureSide)
        refuse(tr("a side is longer than the limit of %1 px").arg(limits::pictureSide));
    else if (!m_vector && m_size.width() * m_size.height() > mostPixels)
        refuse(tr("it has more pixels than the limit of %1 × %1").arg(largestSquare));
    else if (!m_vector
             && m_size.width() * m_size.height() + static_cast<double>(pixelsInOthers) > 2.0 * mostPixels)
        refuse(tr("with the project's other images, it passes the limit of twice %1 × %1 pixels")
                   .arg(largestSquare));
    return !m_isPastLimit;
}

void Picture::refuse(const QString& why)
{
    m_fault = why;
    m_isPastLimit = true;
}

// By hand, since QPainter's Multiply mode would also paint where the picture is clear.
void Picture::paintTinted(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth,
                          Color tint) const
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF device(0, 0, painter.device()->width(), painter.device()->height());
    const QRect box = toDevice.mapRect(target).intersected(device).toAlignedRect();
    if (box.isEmpty())
        return;
    QImage layer(box.size(), QImage::Format_ARGB32_Premultiplied);
    if (layer.isNull())
        throw std::bad_alloc();
    layer.fill(Qt::transparent);
    QPainter layerPainter(&layer);
    layerPainter.setRenderHint(QPainter::Antialiasing);
    layerPainter.setTransform(toDevice * QTransform::fromTranslate(-box.x(), -box.y()));
    paint(layerPainter, target, source, smooth);
    layerPainter.end();
    const QRgb factors = qPremultiply(qRgba(tint.red, tint.green, tint.blue, tint.alpha));
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(layer.bits()), layer.sizeInBytes() / sizeof(QRgb))) {
        const auto product = [&](int (*channel)(QRgb)) {
            return (channel(pixel) * channel(factors) + 127) / 255;
        };
        pixel = qRgba(product(qRed), product(qGreen), product(qBlue), product(qAlpha));
    }
    painter.save();
    painter.setTransform(toDevice.inverted(), true);
    painter.drawImage(box.topLeft(), layer);
    painter.restore();
}

void Picture::paint(QPainter& painter, const QRectF& target, const QRectF& source, bool smooth,
                    Color tint) const
{
    if (tint != Color{})
        return paintTinted(painter, target, source, smooth, tint);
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
