#pragma once

#include <QHash>
#include <QSet>
#include <QStringList>

namespace epicycle {

/// Godot 4.6.0 takes two tracks for one if the hashes of the names in their paths give the same exclusive or,
/// as those of "Dot#3:position:x" and "Dot#4:position:y" do. So the later of two gets a detour: "./", or by
/// way of empty children of the AnimationPlayer, which a game has no cause to free.
class TrackPaths {
public:
    /// The same each time for one path.
    QString distinct(const QString& path);

    /// The children that the paths so far need.
    const QStringList& detourNodes() const { return m_nodes; }

private:
    QStringList m_nodes;
    QHash<QString, QString> m_given;
    QSet<quint32> m_hashes;
};

} // namespace epicycle
