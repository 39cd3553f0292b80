#include "export/godot/track_paths.h"

#include <QRegularExpression>

namespace epicycle {
namespace {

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

QString TrackPaths::distinct(const QString& path)
{
    if (m_given.contains(path))
        return m_given[path];
    // Each bit of the count turns one detour on. The names are far apart, so that their hashes are too.
    for (unsigned mix = 0;; ++mix) {
        if (mix >> (m_nodes.size() + 1) != 0)
            m_nodes << "Detour"
                           + QString::number(2'654'435'761U * static_cast<unsigned>(m_nodes.size() + 1), 36);
        QString tried = (mix & 1) != 0 ? "./" + path : path;
        for (qsizetype i = 0; i < m_nodes.size(); ++i)
            tried.prepend((mix >> (i + 1) & 1) != 0 ? "AnimationPlayer/" + m_nodes[i] + "/../../"
                                                    : QString());
        if (const quint32 hash = hashOf(tried); !m_hashes.contains(hash)) {
            m_hashes << hash;
            return m_given[path] = tried;
        }
    }
}

} // namespace epicycle
