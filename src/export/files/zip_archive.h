#pragma once

#include <QString>

#include <span>

namespace epicycle {

struct ZipEntry {
    QString path;
    QByteArray contents;
};

/// A zip file with the entries in this order. The same entries always give the same bytes. Throws an
/// ExportError.
QByteArray zipArchive(std::span<const ZipEntry> entries);

} // namespace epicycle
