#include "storage/file_watch.h"

#include <utility>

namespace epicycle {

FileWatch::FileWatch()
{
    // Git and text editors write a file in several steps, or delete it first.
    m_checkSoon.setSingleShot(true);
    m_checkSoon.setInterval(250);
    connect(&m_checkSoon, &QTimer::timeout, this, &FileWatch::check);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_checkSoon, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &FileWatch::checkSoon);
}

void FileWatch::watch(const QString& file, Fingerprint known)
{
    m_file = file;
    m_known = m_lastSeen = known;
    m_lastStamp.reset();
    watchPaths();
    checkSoon(); // It may have changed since it was read.
}

void FileWatch::checkSoon()
{
    // Not restarted, or a busy folder would put the check off for ever.
    if (!m_checkSoon.isActive())
        m_checkSoon.start();
}

FileWatch::State FileWatch::stateOf(Fingerprint contents) const
{
    if (contents == m_known)
        return State::AsKnown;
    return contents ? State::Changed : State::Missing;
}

// The watcher drops a file that is replaced or deleted. The nearest folder tells when one is back.
void FileWatch::watchPaths()
{
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    if (m_file.isEmpty())
        return;
    QFileInfo folder(QFileInfo(m_file).absolutePath());
    while (!folder.exists() && !folder.isRoot())
        folder.setFile(folder.absolutePath());
    m_watcher.addPaths({m_file, folder.filePath()});
}

void FileWatch::check()
{
    watchPaths();
    const QFileInfo info(m_file);
    const Stamp stamp{info.lastModified(), info.metadataChangeTime(), info.size()};
    if (std::exchange(m_lastStamp, stamp) == stamp)
        return;
    const Fingerprint contents = fingerprintOf(m_file);
    if (std::exchange(m_lastSeen, contents) != contents)
        emit changed(stateOf(contents));
    emit checked();
}

} // namespace epicycle
