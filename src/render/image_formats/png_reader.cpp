#include "render/image_formats/png_reader.h"

#include "render/image_formats/pixel_reader.h"
#include "render/image_formats/png_chunks.h"

#include <QBuffer>
#include <QDataStream>
#include <QFile>
#include <QPainter>
#include <QtEndian>
#include <array>
#include <optional>

namespace epicycle {
namespace {

constexpr qsizetype signatureSize = 8;
constexpr auto deepRgb = "\x10\x02"; // The bit depth and the colour type.

/// One frame: its "fcTL" chunk, and its pixels as a PNG compresses them.
struct Patch {
    enum Disposal : std::uint8_t { Keep, Clear, Restore };

    QRect box;
    double seconds = 0;
    int disposal = Keep;
    bool replaces = false;
    QByteArray data;

    static Patch of(const QByteArray& control, QSize canvas)
    {
        QDataStream stream(control);
        quint32 sequence = 0;
        std::array<quint32, 4> place{};
        quint16 delay = 0;
        quint16 perSecond = 0;
        quint8 disposal = 0;
        quint8 blends = 0;
        stream >> sequence >> place[0] >> place[1] >> place[2] >> place[3] >> delay >> perSecond >> disposal
            >> blends;
        const auto [width, height, x, y] = place;
        if (stream.status() != QDataStream::Ok || qint64{x} + width > canvas.width()
            || qint64{y} + height > canvas.height())
            throw ImageFault(ImageContents::tr("a frame of its animation is damaged"));
        return {QRectF(x, y, width, height).toRect(),
                ImageContents::asBrowsersPlay(delay / (perSecond == 0 ? 100.0 : perSecond)),
                disposal,
                blends == 0,
                {}};
    }
};

struct Chunks {
    QByteArray signature;
    QByteArray format; ///< What follows the size in the header.
    QByteArray shared; ///< The palette, the colour profile and the like.
    std::optional<QRgba64> clearColor;
    std::vector<Patch> patches;
};

std::optional<Chunks> chunksIn(QFile& file, QSize size, ImageContents& contents)
{
    Chunks chunks{.signature = file.read(signatureSize)};
    bool isAnimated = false;
    for (QByteArray head = file.read(8); head.size() == 8; head = file.read(8)) {
        const QByteArray type = head.mid(4);
        if (type == "IDAT" && !isAnimated && chunks.patches.empty()) {
            if (!chunks.clearColor)
                return std::nullopt;
            contents.makeRoomFor(size);
            chunks.patches.push_back({.box = {{}, size}});
        }
        const QByteArray data =
            file.read(std::min<qint64>(qFromBigEndian<quint32>(head.constData()), file.bytesAvailable()));
        file.skip(4);
        if (type == "IHDR") {
            chunks.format = data.mid(8);
        } else if (type == "acTL" && data.size() == 8) {
            isAnimated = contents.canAnimate(size, qFromBigEndian<quint32>(data.constData()));
        } else if (type == "fcTL" && isAnimated) {
            contents.makeRoomFor(size);
            chunks.patches.push_back(Patch::of(data, size));
        } else if ((type == "IDAT" || type == "fdAT") && !chunks.patches.empty()) {
            chunks.patches.back().data += type == "IDAT" ? data : data.mid(4);
        } else if (type == "tRNS" && chunks.format.startsWith(deepRgb) && data.size() == 6) {
            const auto channel = [&data](qsizetype at) {
                return qFromBigEndian<quint16>(data.constData() + at);
            };
            chunks.clearColor = qRgba64(channel(0), channel(2), channel(4), 0xffff);
        } else if (type == "PLTE" || type == "tRNS" || type == "gAMA" || type == "cHRM" || type == "sRGB"
                   || type == "iCCP") {
            chunks.shared += pngChunk(type, data);
        }
    }
    return chunks.patches.empty() ? std::nullopt : std::optional(std::move(chunks));
}

} // namespace

// Qt reads only the first frame, so each is handed to it as a PNG of its own.
bool readUnusualPng(const QString& file, QSize size, ImageContents& contents)
{
    QFile input(file);
    const auto chunks =
        !size.isEmpty() && input.open(QIODevice::ReadOnly) ? chunksIn(input, size, contents) : std::nullopt;
    if (!chunks)
        return false;
    contents.size = size;
    QImage canvas(size, QImage::Format_ARGB32_Premultiplied);
    canvas.fill(Qt::transparent);
    for (const Patch& patch : chunks->patches) {
        QBuffer png;
        png.setData(chunks->signature
                    + pngChunk("IHDR", bigEndian({patch.box.width(), patch.box.height()}) + chunks->format)
                    + chunks->shared + pngChunk("IDAT", patch.data) + pngChunk("IEND", {}));
        QImageReader reader(&png, "png");
        const QImage pixels = decode(reader, contents.notes, chunks->clearColor);
        QImage shown = canvas;
        {
            QPainter painter(&shown);
            if (patch.replaces)
                painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.drawImage(patch.box.topLeft(), pixels);
        }
        contents.add({shown, {}, patch.seconds});
        if (patch.disposal != Patch::Restore)
            canvas = shown;
        if (patch.disposal == Patch::Clear) {
            QPainter painter(&canvas);
            painter.setCompositionMode(QPainter::CompositionMode_Source);
            painter.fillRect(patch.box, Qt::transparent);
        }
    }
    return true;
}

} // namespace epicycle
