#include "ui/canvas/render/render_cache.h"

namespace epicycle {
namespace {

QPair<QDateTime, qint64> stampOf(const QString& file)
{
    const QFileInfo info(file);
    return {info.lastModified(), info.size()};
}

} // namespace

Artwork::Artwork(const Document& document)
    : m_document(document)
    , m_library(document.imageFolder())
{
    connect(&document, &Document::wasReset, this, &Artwork::reload);
    connect(&document, &Document::settled, this, &Artwork::watchImages);

    // Paint programs write a file in several steps, or replace it.
    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(150);
    connect(&m_reloadSoon, &QTimer::timeout, this, &Artwork::reloadChangedImages);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_reloadSoon.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_reloadSoon.start(); });
}

const std::shared_ptr<Illustrator>& Artwork::illustrator()
{
    if (!m_illustrator || &m_illustrator->scene() != m_document.scene().get()) {
        m_illustrator = std::make_shared<Illustrator>(m_document.scene(), m_library, m_illustrator.get());
        m_library.forgetUnused();
    }
    return m_illustrator;
}

void Artwork::watchImages()
{
    for (const SharedNode& node : m_document.scene()->project().nodes) {
        const auto* image = node->look.as<shape::Image>();
        const QString file = image ? m_library.fileOf(*image) : QString();
        if (image && !m_stamps.contains(file))
            m_stamps.insert(file, stampOf(file));
    }
    // The folder tells of a file that appears.
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (auto file = m_stamps.keyBegin(); file != m_stamps.keyEnd(); ++file) {
        for (const QString& path : {*file, QFileInfo(*file).path()}) {
            if (!watched.contains(path) && QFileInfo::exists(path))
                m_watcher.addPath(path);
        }
    }
}

void Artwork::reloadChangedImages()
{
    for (auto entry = m_stamps.cbegin(); entry != m_stamps.cend(); ++entry) {
        if (entry.value() != stampOf(entry.key()))
            return reload();
    }
}

void Artwork::reload()
{
    m_library = FigureLibrary(m_document.imageFolder());
    m_illustrator.reset();
    m_stamps.clear();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    watchImages();
    emit imagesChanged();
}

} // namespace epicycle
