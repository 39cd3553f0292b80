#include "render/image_formats/pixel_reader.h"

#include "render/image_formats/png_reader.h"

#include <QColorSpace>
#include <cmath>
#include <mutex>
#include <span>

namespace epicycle {
namespace {

// Most PNGs that state a gamma of 2.2, or of 1/0.45, mean sRGB, and browsers show them so.
bool isSrgb(const QColorSpace& space)
{
    return space.primaries() == QColorSpace::Primaries::SRgb
           && (space.transferFunction() == QColorSpace::TransferFunction::SRgb
               || (space.transferFunction() == QColorSpace::TransferFunction::Gamma
                   && std::abs(space.gamma() - 2.2) < 0.03));
}

} // namespace

QImage decode(QImageReader& reader, QStringList& notes, std::optional<QRgba64> clearColor)
{
    // Qt's own limit is lower than ours, differs between versions, and gives no cause.
    constexpr int bytesInDeepPixel = 8;
    static std::once_flag once;
    std::call_once(once, QImageReader::setAllocationLimit,
                   static_cast<int>(ImageContents::mostPixels >> 20) * bytesInDeepPixel);

    QImage pixels = reader.read();
    if (pixels.isNull())
        throw ImageFault(ImageContents::tr("it cannot be read as an image (%1)").arg(reader.errorString()));
    if (clearColor) {
        pixels.convertTo(QImage::Format_RGBA64);
        std::ranges::replace(
            std::span(reinterpret_cast<quint64*>(pixels.bits()), pixels.sizeInBytes() / sizeof(quint64)),
            quint64{*clearColor}, 0);
    }
    if (const QColorSpace space = pixels.colorSpace(); space.isValid() && !isSrgb(space)) {
        pixels.convertTo(pixels.depth() > 32 ? QImage::Format_RGBA64 : QImage::Format_ARGB32);
        pixels.convertToColorSpace(QColorSpace::SRgb);
    } else if (!space.isValid() && !space.iccProfile().isEmpty()) {
        notes << ImageContents::tr(
            "its colour profile is of a kind that cannot be applied, so its colours may be off");
        notes.removeDuplicates();
    }
    pixels.convertTo(QImage::Format_ARGB32_Premultiplied);
    pixels.setColorSpace({});
    pixels.setDevicePixelRatio(1);
    return pixels;
}

void readPixels(const QString& file, ImageContents& contents)
{
    QImageReader reader(file);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize stated = reader.size();
    if (reader.format() == "png" && readUnusualPng(file, stated, contents))
        return;
    const int inFile = reader.supportsAnimation() ? std::max(1, reader.imageCount()) : 1;
    const int count = contents.canAnimate(stated, inFile) ? inFile : 1;
    for (int frame = 0; frame < count && stated.isValid(); ++frame)
        contents.makeRoomFor(stated);
    for (int frame = 0; frame < count; ++frame) {
        QImage pixels = decode(reader, contents.notes);
        if (!stated.isValid()) // Not every format tells it beforehand.
            contents.makeRoomFor(pixels.size());
        contents.size = pixels.size();
        contents.add(
            {std::move(pixels), {}, ImageContents::asBrowsersPlay(reader.nextImageDelay() / 1000.0)});
    }
}

} // namespace epicycle
