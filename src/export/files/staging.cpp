#include "export/files/staging.h"

#include "export/export_error.h"

#include <filesystem>

namespace epicycle {
namespace {

const QLatin1String folderPrefix(".epicycle-export-");

/// Keeps the cause of the first write that fails, which QFile forgets at the next.
class OutputFile final : public QFile {
public:
    /// Writes fail once `cancelled` is set, unless it is null.
    OutputFile(const QString& path, const std::atomic<bool>* cancelled)
        : QFile(path)
        , m_cancelled(cancelled)
    {
    }

    const QString& fault() const { return m_fault; }

protected:
    qint64 writeData(const char* data, qint64 size) override
    {
        if (m_cancelled && *m_cancelled) {
            m_fault = Staging::tr("cancelled");
            return -1;
        }
        const qint64 written = QFile::writeData(data, size);
        if (written != size && m_fault.isEmpty())
            m_fault = qt_error_string();
        return written;
    }

private:
    const std::atomic<bool>* m_cancelled;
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

bool tryToLock(QLockFile& lock)
{
    lock.setStaleLockTime(0); // An export may take hours, so only its program's end frees the lock.
    return lock.tryLock();
}

/// An export that was killed as it committed has set old files aside. Those that nothing replaced go back.
bool restoreOldFiles(const QDir& staging, const QDir& destination)
{
    const QFileInfoList files =
        QDir(staging.filePath("old")).entryInfoList(QDir::Files | QDir::Hidden | QDir::System);
    return std::ranges::all_of(files, [&destination](const QFileInfo& old) {
        const QString place = destination.filePath(old.fileName());
        return QFileInfo::exists(place) || !moveOver(old.filePath(), place);
    });
}

void clearAbandonedStagings(const QDir& folder)
{
    for (const QString& name :
         folder.entryList({folderPrefix + "??????"}, QDir::Dirs | QDir::Hidden | QDir::NoSymLinks)) {
        QDir staging(folder.filePath(name));
        QLockFile lock(staging.filePath("lock"));
        if (tryToLock(lock) && restoreOldFiles(staging, folder)) {
            lock.unlock(); // Windows cannot remove an open file.
            staging.removeRecursively();
        }
    }
}

} // namespace

Staging::Staging(QString destination, bool mayCreate, const std::atomic<bool>& cancelled)
    : m_destination(std::move(destination))
    , m_cancelled(cancelled)
{
    // A move is only one step within a file system, so the files wait as near as they can.
    const QFileInfo folder(m_destination);
    const QFileInfo nearest = mayCreate && !folder.exists() ? QFileInfo(folder.path()) : folder;
    if (!nearest.isDir())
        throw ExportError((nearest.exists() ? tr("\"%1\" is not a folder") : tr("there is no folder \"%1\""))
                              .arg(nearest.filePath()));
    clearAbandonedStagings(nearest.filePath());
    if (mayCreate && folder.exists()) // An earlier export waited beside the folder, if it was to create it.
        clearAbandonedStagings(folder.path());
    createFolder(nearest.filePath());
}

void Staging::createFolder(const QString& parent)
{
    // Until it is locked, another export may take the folder for an abandoned one.
    constexpr int attempts = 3;
    for (int attempt = 0; attempt < attempts; ++attempt) {
        m_lock.reset();
        const QDir folder(m_folder.emplace(parent + '/' + folderPrefix + "XXXXXX").path());
        if (m_folder->isValid() && tryToLock(m_lock.emplace(folder.filePath("lock"))) && folder.mkdir("new")
            && folder.mkdir("old"))
            return;
    }
    throw ExportError(tr("nothing can be written in \"%1\": %2")
                          .arg(parent, m_folder->isValid() ? qt_error_string() : m_folder->errorString()));
}

void Staging::requireReplaceable(const QString& file)
{
    const QFileInfo existing(file);
    if (existing.exists() && !existing.isFile())
        throw ExportError(tr("\"%1\" is in the way, and is not an ordinary file").arg(existing.fileName()));
    if (existing.exists() && !existing.isWritable())
        throw ExportError(tr("\"%1\" is read-only").arg(existing.fileName()));
}

void Staging::write(const QString& name, const std::function<void(QIODevice&)>& fill,
                    bool failsOnCancel) const
{
    OutputFile file(pathOf(name), failsOnCancel ? &m_cancelled : nullptr);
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
    // libpng prints an error when a write fails, so a picture that is quick to encode is left to finish.
    constexpr qsizetype quickBytes = 16 << 20;
    write(
        name, [&](QIODevice& file) { isEncoded = image.save(&file, "png"); },
        image.sizeInBytes() > quickBytes);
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
