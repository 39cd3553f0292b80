#include "ui/canvas/render/render_cache.h"

namespace epicycle {

RenderCache::RenderCache(const Document& document)
    : m_document(document)
    , m_library(document.imageFolder())
{
    connect(&document, &Document::wasReset, this, &RenderCache::reload);
    connect(&document, &Document::settled, this, &RenderCache::watchImages);

    // Paint programs write a file in several steps, or replace it.
    m_reloadSoon.setSingleShot(true);
    m_reloadSoon.setInterval(150);
    connect(&m_reloadSoon, &QTimer::timeout, this, &RenderCache::reloadChangedImages);
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, this, [this] { m_reloadSoon.start(); });
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, [this] { m_reloadSoon.start(); });
}

const std::shared_ptr<DrawListBuilder>& RenderCache::drawListBuilder()
{
    if (!m_drawListBuilder || &m_drawListBuilder->scene() != m_document.scene().get()) {
        m_drawListBuilder =
            std::make_shared<DrawListBuilder>(m_document.scene(), m_library, m_drawListBuilder.get());
        m_library.forgetUnused();
    }
    return m_drawListBuilder;
}

void RenderCache::watchImages()
{
    m_pictures = m_library.picturesOf(m_document.scene()->project());
    // The folder tells of a file that appears.
    const QStringList watched = m_watcher.files() + m_watcher.directories();
    for (const auto& picture : m_pictures) {
        for (const QString& file : picture->files()) {
            for (const QString& path : {file, QFileInfo(file).path()}) {
                if (!watched.contains(path) && QFileInfo::exists(path))
                    m_watcher.addPath(path);
            }
        }
    }
}

void RenderCache::reloadChangedImages()
{
    if (!std::ranges::all_of(m_pictures, &Picture::isCurrent))
        reload();
}

void RenderCache::reload()
{
    m_library = FigureLibrary(m_document.imageFolder());
    m_drawListBuilder.reset();
    if (const QStringList watched = m_watcher.files() + m_watcher.directories(); !watched.isEmpty())
        m_watcher.removePaths(watched);
    watchImages();
    emit imagesChanged();
}

} // namespace epicycle
