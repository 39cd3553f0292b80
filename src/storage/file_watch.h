#pragma once

#include "storage/project_file.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QTimer>

namespace epicycle {

/// Notices when something else changes a file. It goes by the contents, so touching the file is no change.
class FileWatch : public QObject {
    Q_OBJECT

public:
    enum class State : std::uint8_t { AsKnown, Changed, Missing };

    FileWatch();

    /// Takes these contents as the known ones. An empty name watches nothing.
    void watch(const QString& file, Fingerprint known);
    Fingerprint known() const { return m_known; }

    /// Reads the file now.
    State state() const { return stateOf(fingerprintOf(m_file)); }

    /// For when a change may have gone unreported, as on a network drive.
    void checkSoon();

signals:
    /// Once for each new state of the file's contents.
    void changed(epicycle::FileWatch::State state);

    /// After each reading of the file, whether or not it had changed.
    void checked();

private:
    using Stamp = std::tuple<QDateTime, QDateTime, qint64>;

    State stateOf(Fingerprint contents) const;
    void watchPaths();
    void check();

    QString m_file;
    Fingerprint m_known;
    Fingerprint m_lastSeen;
    std::optional<Stamp> m_lastStamp; ///< Saves reading the file whenever a neighbour changes.
    QFileSystemWatcher m_watcher;
    QTimer m_checkSoon;
};

} // namespace epicycle
