#include "storage/recovery_slot.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QUuid>

namespace epicycle {

RecoverySlot::RecoverySlot()
    : RecoverySlot(QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RecoverySlot::RecoverySlot(const QString& name)
    : m_stem(QDir(folder()).filePath(name))
    , m_lock(m_stem + ".lock")
{
    m_lock.setStaleLockTime(0); // The lock never goes stale by age, since an editor may be open for weeks.
}

QString RecoverySlot::folder()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 7, 0)
    const QString state = QStandardPaths::writableLocation(QStandardPaths::GenericStateLocation);
#else // This is the path that later versions of Qt give on Linux.
    const QString chosen = qEnvironmentVariable("XDG_STATE_HOME");
    const QString state = QDir::isAbsolutePath(chosen) ? chosen : QDir::home().filePath(".local/state");
#endif
    return QDir(state).filePath("epicycle/recovery");
}

std::vector<std::unique_ptr<RecoverySlot>> RecoverySlot::claimAbandoned()
{
    // Locks are listed too, so that one with no work is tidied away.
    QStringList names;
    for (const char* pattern : {"*.epicycle", "*.lock"}) {
        for (const QFileInfo& file : QDir(folder()).entryInfoList({pattern}, QDir::Files, QDir::Time))
            names << file.completeBaseName();
    }
    names.removeDuplicates();

    std::vector<std::unique_ptr<RecoverySlot>> claimed;
    for (const QString& name : std::as_const(names)) {
        std::unique_ptr<RecoverySlot> slot(new RecoverySlot(name));
        if (!slot->m_lock.tryLock(0))
            continue;
        if (QFileInfo::exists(slot->projectFile()))
            claimed.push_back(std::move(slot));
        else
            slot->clear();
    }
    return claimed;
}

std::optional<QString> RecoverySlot::keep(const Project& project, const Origin& origin)
{
    if (!QFileInfo::exists(m_lock.fileName()))
        m_lock.unlock(); // The folder has been emptied by hand.
    if (!m_lock.isLocked()) {
        if (QDir().mkpath(folder()))
            QFile::setPermissions(folder(), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
        if (!m_lock.tryLock(0))
            return QCoreApplication::translate("RecoverySlot",
                                               "The folder cannot be written to, or the disk is full");
    }
    QJsonObject about{{"name", origin.name}, {"file", origin.file}, {"imageFolder", origin.imageFolder}};
    if (origin.fingerprint)
        about["fingerprint"] = QString::number(*origin.fingerprint);
    const auto fault = replaceFile(originFile(), QJsonDocument(about).toJson());
    return fault ? fault : saveProjectFile(project, projectFile());
}

void RecoverySlot::clear()
{
    QFile::remove(projectFile());
    QFile::remove(originFile());
}

Origin RecoverySlot::origin() const
{
    QFile input(originFile());
    const QJsonDocument about =
        QJsonDocument::fromJson(input.open(QIODevice::ReadOnly) ? input.readAll() : QByteArray());
    const QString fingerprint = about["fingerprint"].toString();
    return {about["name"].toString(QFileInfo(projectFile()).fileName()), about["file"].toString(),
            fingerprint.isEmpty() ? Fingerprint() : fingerprint.toULongLong(),
            about["imageFolder"].toString(QDir::homePath())};
}

} // namespace epicycle
