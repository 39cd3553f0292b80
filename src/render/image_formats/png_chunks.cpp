#include "render/image_formats/png_chunks.h"

#include <QDataStream>
#include <QIODevice>

namespace epicycle {
namespace {

// Qt offers only a 16-bit checksum.
quint32 crc32Of(const QByteArray& bytes)
{
    quint32 crc = ~0U;
    for (const char byte : bytes) {
        crc ^= static_cast<quint8>(byte);
        for (int bit = 0; bit < 8; ++bit)
            crc = (crc >> 1) ^ ((crc & 1) != 0 ? 0xedb88320 : 0);
    }
    return ~crc;
}

} // namespace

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
    return bigEndian({data.size()}) + type + data + bigEndian({crc32Of(type + data)});
}

} // namespace epicycle
