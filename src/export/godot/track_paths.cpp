#include "export/godot/track_paths.h"

#include <QRegularExpression>

namespace epicycle {
namespace {

constexpr qsizetype mostDetours = 12;

quint32 hashOf(const QString& path)
{
    static const QRegularExpression separator("[/:]");
    quint32 all = 0;
    for (const QString& name : path.split(separator, Qt::SkipEmptyParts)) {
        quint32 hash = 5381;
        for (const uint letter : name.toUcs4())
            hash = 33 * hash + letter;
        all ^= hash;
    }
    return all;
}

} // namespace

TrackPaths::TrackPaths(const QStringList& nodes)
{
    // Only one that does what no mix of the others does is worth having.
    QSet<quint32> reached{0, hashOf(m_detours.front())};
    for (const QString& node : nodes) {
        const QString detour = node + '/' + QStringLiteral("../").repeated(node.count('/') + 1);
        const quint32 hash = hashOf(detour);
        if (m_detours.size() == mostDetours || reached.contains(hash))
            continue;
        m_detours << detour;
        for (const quint32 other : reached.values())
            reached << (other ^ hash);
    }
}

std::optional<QString> TrackPaths::distinct(const QString& path)
{
    if (m_given.contains(path))
        return m_given[path];
    for (int mix = 0; mix < 1 << m_detours.size(); ++mix) {
        QString tried = path;
        for (qsizetype i = 0; i < m_detours.size(); ++i)
            tried.prepend((mix >> i & 1) != 0 ? m_detours[i] : QString());
        if (const quint32 hash = hashOf(tried); !m_hashes.contains(hash)) {
            m_hashes << hash;
            return m_given[path] = tried;
        }
    }
    m_given[path] = path;
    return std::nullopt;
}

} // namespace epicycle
