#pragma once

#include <QCoreApplication>
#include <QImage>
#include <QLockFile>
#include <QTemporaryDir>

#include <atomic>
#include <functional>
#include <optional>

namespace epicycle {

/// A hidden folder in which files wait until all of them are complete. Whatever is not committed goes with
/// it. Failures throw an ExportError.
class Staging {
    Q_DECLARE_TR_FUNCTIONS(Staging)

public:
    /// A destination folder that may be created appears only on commit. Staging folders that killed exports
    /// left there are cleared.
    Staging(QString destination, bool mayCreate, const std::atomic<bool>& cancelled);

    /// Throws if something is there that is not an ordinary, writable file.
    static void requireReplaceable(const QString& file);

    QString pathOf(const QString& name) const { return m_folder->filePath("new/" + name); }

    /// For a file that is never committed.
    QString scratchPath() const { return m_folder->filePath("scratch"); }

    /// Any thread may call these two.
    void write(const QString& name, const std::function<void(QIODevice&)>& fill) const
    {
        write(name, fill, true);
    }
    void writePng(const QString& name, const QImage& image) const;

    /// Moves the files to the destination: all of them, or none.
    void commit(std::int64_t count, const std::function<QString(std::int64_t)>& nameAt);

private:
    void createFolder(const QString& parent);
    void write(const QString& name, const std::function<void(QIODevice&)>& fill, bool failsOnCancel) const;

    QString m_destination;
    const std::atomic<bool>& m_cancelled;
    std::optional<QTemporaryDir> m_folder;
    std::optional<QLockFile> m_lock; ///< Tells other exports that the folder is in use.
};

} // namespace epicycle
