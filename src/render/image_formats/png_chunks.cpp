#include "render/image_formats/png_chunks.h"

#include <QDataStream>
#include <QIODevice>
#include <zlib.h>

namespace epicycle {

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
