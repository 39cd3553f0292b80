#include "render/image_formats/png_chunks.h"

#include <QBuffer>
#include <QDataStream>
#include <zlib.h>

namespace epicycle {

QByteArray pngOf(const QImage& image)
{
    QBuffer png;
    if (!image.save(&png, "png"))
        throw std::bad_alloc();
    return png.data();
}

QByteArray bigEndian(std::initializer_list<qint64> numbers)
{
    QByteArray bytes;
    QDataStream stream(&bytes, QIODevice::WriteOnly);
    for (const qint64 number : numbers)
        stream << static_cast<quint32>(number);
    return bytes;
}

QByteArray pngChunk(const QByteArray& type, const QByteArray& data)
{
    const QByteArray body = type + data;
    const uLong checksum = crc32_z(0, reinterpret_cast<const Bytef*>(body.constData()), body.size());
    return bigEndian({data.size()}) + body + bigEndian({static_cast<qint64>(checksum)});
}

} // namespace epicycle
