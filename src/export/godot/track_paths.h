#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>
#include <optional>

namespace epicycle {

/// Godot 4.6.0 takes two tracks for one if the hashes of the names in their paths give the same exclusive or,
/// as those of "Dot#3:position:x" and "Dot#4:position:y" do. So the later of two gets a detour, such as "./".
class TrackPaths {
public:
    /// Detours may go by way of these nodes.
    explicit TrackPaths(const QStringList& nodes);

    /// The same each time for one path. None if no detour helps.
    std::optional<QString> distinct(const QString& path);

private:
    QStringList m_detours{"./"};
    QHash<QString, QString> m_given;
    QSet<quint32> m_hashes;
};

} // namespace epicycle
