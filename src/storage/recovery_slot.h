#pragma once

#include "storage/project_file.h"

#include <QDateTime>
#include <QLockFile>

namespace epicycle {

/// Where unsaved work belongs.
struct Origin {
    QString name; ///< As the title bar has it.
    QString file; ///< Empty if it was never saved.
    Fingerprint fingerprint; ///< Of the file that the work is based on.
    QString imageFolder;
};

/// One editor's copy of its unsaved work, in the user's state folder. It is locked for as long as this
/// object lives, and a lock dies with its process, so only work that no running editor has can be claimed.
class RecoverySlot {
public:
    /// A new slot. It makes no files until something is kept.
    RecoverySlot();

    /// The slots that hold work and that no editor has, the latest first.
    static std::vector<std::unique_ptr<RecoverySlot>> claimAbandoned();
    static QString folder();

    /// Returns the cause of a failure, after which the last copy is still whole.
    std::optional<QString> keep(const Project& project, const Origin& origin);
    void clear();

    /// An ordinary project file.
    QString projectFile() const { return m_stem + ".epicycle"; }
    Origin origin() const;
    QDateTime time() const { return QFileInfo(projectFile()).lastModified(); }

private:
    explicit RecoverySlot(const QString& name);

    QString originFile() const { return m_stem + ".json"; }

    QString m_stem;
    QLockFile m_lock;
};

} // namespace epicycle
