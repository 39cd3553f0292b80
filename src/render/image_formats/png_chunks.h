#pragma once

#include <QByteArray>

namespace epicycle {

/// Each as four bytes, the highest first.
QByteArray bigEndian(std::initializer_list<qint64> numbers);

/// With its length and its checksum.
QByteArray pngChunk(const QByteArray& type, const QByteArray& data);

} // namespace epicycle
