#include "export/staging.h"

#include "export/export_error.h"

#include <filesystem>

namespace epicycle {
namespace {

/// Keeps the cause of the first write that fails, which QFile forgets at the next.
class OutputFile final : public QFile {
public:
    using QFile::QFile;

    const QString& fault() const { return m_fault; }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        const qint64 written = QFile::writeData(data, size);
        if (written != size && m_fault.isEmpty())
            m_fault = qt_error_string();
        return written;
    }

private:
    QString m_fault;
};

// Unlike QFile's, this replaces the target in one step.
std::error_code moveOver(const QString& from, const QString& to)
{
    std::error_code error;
    std::filesystem::rename(QFileInfo(from).filesystemFilePath(), QFileInfo(to).filesystemFilePath(), error);
    return error;
}

void moveOrThrow(const QString& from, const QString& to)
{
    if (const std::error_code error = moveOver(from, to))
        throw ExportError(Staging::tr("\"%1\" cannot be put in place: %2")
                              .arg(QFileInfo(to).fileName(), QString::fromStdString(error.message())));
}

} // namespace

Staging::Staging(QString destination, bool mayCreate)
    : m_destination(std::move(destination))
{
    // A move is only one step within a file system, so the files wait as near as they can.
    const QFileInfo folder(m_destination);
    const QFileInfo nearest = mayCreate && !folder.exists() ? QFileInfo(folder.path()) : folder;
    if (!nearest.isDir())
        throw ExportError((nearest.exists() ? tr("\"%1\" is not a folder") : tr("there is no folder \"%1\""))
                              .arg(nearest.filePath()));
    m_folder.emplace(nearest.filePath() + "/.epicycle-export-XXXXXX");
    if (!m_folder->isValid() || !QDir(m_folder->path()).mkdir("new") || !QDir(m_folder->path()).mkdir("old"))
        throw ExportError(
            tr("nothing can be written in \"%1\": %2").arg(nearest.filePath(), m_folder->errorString()));
}

void Staging::requireReplaceable(const QString& file)
{
    const QFileInfo existing(file);
    if (existing.exists() && !existing.isFile())
        throw ExportError(tr("\"%1\" is in the way, and is not an ordinary file").arg(existing.fileName()));
    if (existing.exists() && !existing.isWritable())
        throw ExportError(tr("\"%1\" is read-only").arg(existing.fileName()));
}

void Staging::write(const QString& name, const std::function<void(QIODevice&)>& fill) const
{
    OutputFile file(pathOf(name));
    const auto fail = [&name](const QString& cause) {
        throw ExportError(tr("\"%1\" cannot be written: %2").arg(name, cause));
    };
    if (!file.open(QIODevice::WriteOnly))
        fail(file.errorString());
    fill(file);
    if (!file.fault().isEmpty())
        fail(file.fault());
    if (!file.flush())
        fail(qt_error_string()); // QFile has no words for a write that stops short.
}

void Staging::writePng(const QString& name, const QImage& image) const
{
    bool isEncoded = false;
    write(name, [&](QIODevice& file) { isEncoded = image.save(&file, "png"); });
    if (!isEncoded)
        throw ExportError(tr("\"%1\" cannot be encoded as a PNG").arg(name));
}

void Staging::commit(std::int64_t count, const std::function<QString(std::int64_t)>& nameAt)
{
    if (!QFileInfo::exists(m_destination) && !moveOver(m_folder->filePath("new"), m_destination))
        return;
    const auto target = [&](std::int64_t i) { return m_destination + '/' + nameAt(i); };
    const auto backup = [&](std::int64_t i) { return m_folder->filePath("old/" + nameAt(i)); };
    std::int64_t placed = 0;
    try {
        for (; placed < count; ++placed) {
            requireReplaceable(target(placed));
            // Nothing can fail after the last move, so it needs no way back.
            if (placed + 1 < count && QFileInfo::exists(target(placed)))
                moveOrThrow(target(placed), backup(placed));
            moveOrThrow(pathOf(nameAt(placed)), target(placed));
        }
    } catch (const ExportError&) {
        for (std::int64_t i = 0; i <= placed; ++i) {
            if (i < placed)
                QFile::remove(target(i));
            // An old file that cannot go back must outlive the staging.
            const QFileInfo old(backup(i));
            if ((old.exists() || old.isSymLink()) && moveOver(backup(i), target(i)))
                m_folder->setAutoRemove(false);
        }
        throw;
    }
}

} // namespace epicycle
