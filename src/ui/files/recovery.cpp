#include "ui/files/recovery.h"

#include <QGuiApplication>
#include <QLocale>
#include <QStyleHints>

namespace epicycle {

Recovery::Recovery(Workspace& workspace, ProjectFiles& files)
    : m_workspace(workspace)
    , m_files(files)
    , m_keeper(workspace.document, [&document = workspace.document, &files] {
        return Origin{files.name(), document.file(), files.watch().known(),
                      document.imageFolder().absolutePath()};
    })
{
    connect(&files, &ProjectFiles::closeAllowed, &m_keeper, &RecoveryKeeper::discard);
    connect(&m_keeper, &RecoveryKeeper::failed, this, [this](const QString& cause) {
        emit m_workspace.noticed(tr("Unsaved work cannot be kept for recovery, so save often. %1: %2.")
                                     .arg(QDir::toNativeSeparators(RecoverySlot::folder()), cause));
    });
}

void Recovery::offerAbandonedWork()
{
    m_abandoned = RecoverySlot::claimAbandoned();
    if (const QString& open = m_workspace.document.file(); !open.isEmpty())
        std::ranges::stable_partition(m_abandoned,
                                      [&open](const auto& slot) { return slot->origin().file == open; });
    offer();
}

void Recovery::offer()
{
    if (m_abandoned.empty())
        return;
    const RecoverySlot& slot = *m_abandoned.front();
    const Origin origin = slot.origin();
    QStringList lines{tr("Epicycle ended before it was saved. This copy is from %1.")
                          .arg(QLocale().toString(slot.time(), QLocale::ShortFormat))};
    if (!origin.file.isEmpty())
        lines << tr("%1 stays as it is until you save.").arg(QDir::toNativeSeparators(origin.file));
    if (m_abandoned.size() > 1)
        lines << tr("Other projects to recover: %1. Those that you leave are offered at the next start.")
                     .arg(m_abandoned.size() - 1);
    emit offered(origin.name, lines.join('\n'));
}

void Recovery::passOn()
{
    if (!m_abandoned.empty())
        m_abandoned.erase(m_abandoned.begin());
    // After a pause, or a double click would answer for the next one too.
    QTimer::singleShot(QGuiApplication::styleHints()->mouseDoubleClickInterval(), this, &Recovery::offer);
}

void Recovery::answerDiscard()
{
    if (!m_abandoned.empty())
        m_abandoned.front()->clear();
    passOn();
}

void Recovery::answerRecover()
{
    if (!m_abandoned.empty())
        m_files.unlessWorkIsLost([this] { recover(); });
}

void Recovery::recover()
{
    std::unique_ptr<RecoverySlot> slot = std::move(std::exchange(m_abandoned, {}).front());
    const Origin origin = slot->origin();
    const SharedScene scene =
        m_files
            .load(slot->projectFile(), tr("%1 cannot be recovered from %2")
                                           .arg(origin.name, QDir::toNativeSeparators(slot->projectFile())))
            .scene;
    if (!scene)
        return;
    m_files.resume(scene->project(), origin);
    m_keeper.adopt(std::move(slot));
}

} // namespace epicycle
