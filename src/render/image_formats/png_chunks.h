#pragma once

#include <QImage>

namespace epicycle {

/// Throws if memory runs out.
QByteArray pngOf(const QImage& image);

/// Each as four bytes, the highest first.
QByteArray bigEndian(std::initializer_list<qint64> numbers);

/// With its length and its checksum.
QByteArray pngChunk(const QByteArray& type, const QByteArray& data);

} // namespace epicycle
