#include "export/files/zip_archive.h"

#include "export/export_job.h"

#include <zip.h>

namespace epicycle {
namespace {

constexpr zip_uint16_t firstOfJanuary1980 = 0x21; // As MS-DOS packs a date.

using Source = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

void require(bool succeeded)
{
    if (!succeeded)
        throw ExportError(ExportJob::tr("libzip could not build the archive in memory"));
}

Source sourceOf(const QByteArray& bytes)
{
    Source source(
        zip_source_buffer_create(bytes.isEmpty() ? nullptr : bytes.constData(), bytes.size(), 0, nullptr),
        zip_source_free);
    require(source != nullptr);
    return source;
}

} // namespace

// An archive takes over a reference to each source that it accepts, so each is kept once more for its owner
// here.
QByteArray zipArchive(std::span<const ZipEntry> entries)
{
    const Source memory = sourceOf({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(
        zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr), zip_discard);
    require(archive != nullptr);
    zip_source_keep(memory.get());
    for (const ZipEntry& entry : entries) {
        const Source source = sourceOf(entry.contents);
        const zip_int64_t index =
            zip_file_add(archive.get(), entry.path.toUtf8(), source.get(), ZIP_FL_ENC_UTF_8);
        require(index >= 0);
        zip_source_keep(source.get());
        require(zip_file_set_dostime(archive.get(), index, 0, firstOfJanuary1980, 0) == 0);
    }
    require(zip_close(archive.get()) == 0);
    std::ignore = archive.release(); // zip_close has freed the archive.

    zip_stat_t status;
    require(zip_source_stat(memory.get(), &status) == 0 && zip_source_open(memory.get()) == 0);
    QByteArray bytes(static_cast<qsizetype>(status.size), Qt::Uninitialized);
    require(zip_source_read(memory.get(), bytes.data(), status.size) == bytes.size());
    return bytes;
}

} // namespace epicycle
